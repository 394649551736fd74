"""Each algorithm, by cryptography or, where that lacks it, by PyCryptodome."""

import hashlib
import hmac
from typing import Any

from Crypto.Cipher import AES
from Crypto.Hash import KMAC128, KMAC256, TurboSHAKE128, TurboSHAKE256, cSHAKE128, cSHAKE256
from cryptography.hazmat.primitives import keywrap
from cryptography.hazmat.primitives.asymmetric import ec, padding, utils
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.kdf import argon2
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

import algorithms
from algorithms import hash_named
from outcomes import Undecided, Unsupported, demand, remarked

from .keys import Json


def member(algorithm: Json, name: str) -> bytes:
    return bytes.fromhex(algorithm.get(name, ""))


def digest(algorithm: Json, message: bytes) -> bytes:
    name, length = algorithm["name"], algorithm.get("outputLength", 0) // 8
    if name.startswith("cSHAKE"):
        shake = cSHAKE128 if name.endswith("128") else cSHAKE256
        return bytes(shake.new(message, member(algorithm, "customization")).read(length))
    if name.startswith("TurboSHAKE"):
        turbo = TurboSHAKE128 if name.endswith("128") else TurboSHAKE256
        return bytes(
            turbo.new(data=message, domain=algorithm.get("domainSeparation", 0x1F)).read(length)
        )
    if name.startswith("SHA3-"):
        return bytes(hashlib.new(name.lower().replace("-", "_"), message).digest())
    return bytes(algorithms.digest(name, message))


def scheme(algorithm: Json) -> tuple[Any, ...]:
    """What cryptography takes after the message, to sign or to verify."""
    name = algorithm["name"]
    if name.startswith("ML-DSA"):
        return (member(algorithm, "context"),)
    if name.startswith("Ed"):
        return ()
    chosen = hash_named(algorithm["hash"])
    if name == "ECDSA":
        return (ec.ECDSA(chosen),)
    if name != "RSA-PSS":
        return (padding.PKCS1v15(), chosen)
    demand(algorithm["saltLength"] < 2**31, "no key has room for this salt")
    return (padding.PSS(padding.MGF1(chosen), algorithm["saltLength"]), chosen)


def sign(algorithm: Json, key: Any, message: bytes) -> bytes:
    name = algorithm["name"]
    if name == "HMAC":
        return algorithms.hmac_sign(algorithm["hash"], key, message)
    if name.startswith("KMAC"):
        length, custom = algorithm["outputLength"] // 8, member(algorithm, "customization")
        kmac = KMAC128 if name == "KMAC128" else KMAC256
        return bytes(kmac.new(key=key, data=message, mac_len=length, custom=custom).digest())
    signature = bytes(key.sign(message, *scheme(algorithm)))
    if name != "ECDSA":
        return signature
    size = (key.key_size + 7) // 8
    return b"".join(half.to_bytes(size, "big") for half in utils.decode_dss_signature(signature))


def verify(algorithm: Json, key: Any, message: bytes, signature: bytes) -> bytes:
    if isinstance(key, bytes):
        demand(hmac.compare_digest(sign(algorithm, key, message), signature), "the tag is wrong")
    elif algorithm["name"] == "ECDSA":
        point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        curve, hash_name = algorithm["namedCurve"], algorithm["hash"]
        algorithms.ecdsa_verify(curve, hash_name, point, message, signature)
    else:
        key.verify(signature, message, *scheme(algorithm))
        if algorithm["name"].startswith("RSA"):
            size = (key.key_size + 7) // 8
            demand(len(signature) == size, "the signature is not as long as the modulus")
    return b""


def ctr(algorithm: Json, key: bytes, data: bytes) -> bytes:
    block, bits = member(algorithm, "counter"), algorithm["length"]
    demand(len(block) == 16 and 1 <= bits <= 128, "the counter or its length is out of range")
    blocks = (len(data) + 15) // 16
    if blocks > 2**bits:
        raise Undecided("WebCrypto names no error for a counter that repeats")
    if bits % 8 == 0:
        nonce, first = block[: 16 - bits // 8], block[16 - bits // 8 :]
        return bytes(AES.new(key, AES.MODE_CTR, nonce=nonce, initial_value=first).encrypt(data))
    fixed, start = divmod(int.from_bytes(block, "big"), 2**bits)
    counters = ((fixed << bits | (start + n) % 2**bits).to_bytes(16, "big") for n in range(blocks))
    stream = AES.new(key, AES.MODE_ECB).encrypt(b"".join(counters))
    output = bytes(a ^ b for a, b in zip(data, stream, strict=False))
    return remarked(output, "PyCryptodome counts in whole bytes, so it only encrypted the counters")


def cipher(algorithm: Json, key: Any, data: bytes, encrypts: bool) -> bytes:
    name, iv, aad = algorithm["name"], member(algorithm, "iv"), member(algorithm, "additionalData")
    tag_bits = algorithm.get("tagLength", 128)
    if name == "AES-CTR":
        return ctr(algorithm, key, data)
    if name == "AES-CBC":
        return (algorithms.cbc_encrypt if encrypts else algorithms.cbc_decrypt)(key, iv, data)
    if name == "AES-GCM":
        gcm = algorithms.gcm_encrypt if encrypts else algorithms.gcm_decrypt
        return gcm(key, iv, aad, tag_bits, data)
    if name == "AES-KW":
        try:
            return bytes((keywrap.aes_key_wrap if encrypts else keywrap.aes_key_unwrap)(key, data))
        except keywrap.InvalidUnwrap as error:
            raise ValueError from error
    if name == "AES-OCB":
        length = tag_bits // 8
        ocb = AES.new(key, AES.MODE_OCB, nonce=iv, mac_len=length)
        ocb.update(aad)
        if encrypts:
            return b"".join(ocb.encrypt_and_digest(data))
        return bytes(ocb.decrypt_and_verify(data[:-length], data[-length:]))
    if name == "ChaCha20-Poly1305":
        chacha = ChaCha20Poly1305(key)
        return bytes((chacha.encrypt if encrypts else chacha.decrypt)(iv, data, aad))
    chosen = hash_named(algorithm["hash"])
    oaep = padding.OAEP(padding.MGF1(chosen), chosen, member(algorithm, "label") or None)
    return bytes((key.encrypt if encrypts else key.decrypt)(data, oaep))


def agree(algorithm: Json, key: Any, peer: Any, bits: int | None) -> bytes:
    is_ecdh = algorithm["name"] == "ECDH"
    secret = bytes(key.exchange(ec.ECDH(), peer) if is_ecdh else key.exchange(peer))
    if bits is None or bits == len(secret) * 8:
        return secret
    demand(bits <= len(secret) * 8, "the secret is shorter than that")
    first = int.from_bytes(secret, "big") >> (len(secret) * 8 - bits) << (-bits % 8)
    return remarked(first.to_bytes((bits + 7) // 8, "big"), "it cut the library's secret")


def stretch(algorithm: Json, key: bytes, bits: int | None) -> bytes:
    name, salt = algorithm["name"], member(algorithm, "salt")
    demand(bits is not None, f"{name} needs a length")
    assert bits is not None
    if name == "HKDF":
        return algorithms.hkdf(algorithm["hash"], key, salt, member(algorithm, "info"), bits)
    if name == "PBKDF2":
        demand(0 <= algorithm["iterations"] < 2**32, "the iterations are no unsigned long")
        return algorithms.pbkdf2(algorithm["hash"], key, salt, algorithm["iterations"], bits)
    if not name.startswith("Argon2"):
        raise Unsupported(f"{name} derives nothing without another key")
    function = getattr(argon2, name)(
        salt=member(algorithm, "nonce"),
        length=bits // 8,
        iterations=algorithm["passes"],
        lanes=algorithm["parallelism"],
        memory_cost=algorithm["memory"],
        ad=member(algorithm, "associatedData") or None,
        secret=member(algorithm, "secretValue") or None,
    )
    return bytes(function.derive(key))

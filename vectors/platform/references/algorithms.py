"""The cryptographic ops. Each `demand` is a step that WebCrypto adds to the algorithm."""

import hashlib
import hmac
from collections.abc import Callable

from cryptography.hazmat.primitives import hashes, padding
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, utils, x25519
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from outcomes import Undecided, Unsupported, demand

HASHES = {
    "SHA-1": hashes.SHA1(),
    "SHA-224": hashes.SHA224(),
    "SHA-256": hashes.SHA256(),
    "SHA-384": hashes.SHA384(),
    "SHA-512": hashes.SHA512(),
}
CURVES = {"P-256": ec.SECP256R1(), "P-384": ec.SECP384R1(), "P-521": ec.SECP521R1()}
GCM_TAG_BITS = (32, 64, 96, 104, 112, 120, 128)
FIELD = 2**255 - 19
DISPUTE = "https://github.com/w3c/webcrypto/issues/423"


def hash_named(name: str) -> hashes.HashAlgorithm:
    if name not in HASHES:
        raise Unsupported(f"the adapter has no hash {name}")
    return HASHES[name]


def digest(hash_name: str, message: bytes) -> bytes:
    name: str = hash_named(hash_name).name
    return hashlib.new(name, message).digest()


def hmac_sign(hash_name: str, key: bytes, message: bytes) -> bytes:
    name = hash_named(hash_name).name
    demand(len(key) > 0, "WebCrypto has no empty HMAC key")
    return hmac.digest(key, message, name)


def hmac_verify(hash_name: str, key: bytes, message: bytes, tag_bits: int, tag: bytes) -> bytes:
    whole = hmac_sign(hash_name, key, message)
    demand(len(tag) * 8 == tag_bits and whole.startswith(tag), "the tag is wrong")
    return b""


def byte_length(bits: int) -> int:
    demand(bits % 8 == 0, "the length is not a whole number of bytes")
    return bits // 8


def hkdf(hash_name: str, key: bytes, salt: bytes, info: bytes, bits: int) -> bytes:
    algorithm, length = hash_named(hash_name), byte_length(bits)
    return bytes(HKDF(algorithm, max(length, 1), salt, info).derive(key))[:length]


def pbkdf2(hash_name: str, password: bytes, salt: bytes, iterations: int, bits: int) -> bytes:
    name, length = hash_named(hash_name).name, byte_length(bits)
    return hashlib.pbkdf2_hmac(name, password, salt, iterations, max(length, 1))[:length]


def aes(key: bytes) -> algorithms.AES:
    demand(len(key) in (16, 24, 32), "the key does not have 128, 192 or 256 bits")
    return algorithms.AES(key)


def gcm_tag_length(iv: bytes, tag_bits: int) -> int:
    if iv and not 8 <= len(iv) <= 128:
        raise Unsupported("cryptography takes IVs of 8 to 128 bytes")
    demand(tag_bits in GCM_TAG_BITS, f"a tag cannot have {tag_bits} bits")
    return tag_bits // 8


def gcm_encrypt(key: bytes, iv: bytes, aad: bytes, tag_bits: int, data: bytes) -> bytes:
    length = gcm_tag_length(iv, tag_bits)
    context = Cipher(aes(key), modes.GCM(iv)).encryptor()
    context.authenticate_additional_data(aad)
    return bytes(context.update(data) + context.finalize() + context.tag[:length])


def gcm_decrypt(key: bytes, iv: bytes, aad: bytes, tag_bits: int, data: bytes) -> bytes:
    length = gcm_tag_length(iv, tag_bits)
    context = Cipher(aes(key), modes.GCM(iv, data[-length:], length)).decryptor()
    context.authenticate_additional_data(aad)
    return bytes(context.update(data[:-length]) + context.finalize())


def cbc_encrypt(key: bytes, iv: bytes, data: bytes) -> bytes:
    context, padder = Cipher(aes(key), modes.CBC(iv)).encryptor(), padding.PKCS7(128).padder()
    return bytes(context.update(padder.update(data) + padder.finalize()) + context.finalize())


def cbc_decrypt(key: bytes, iv: bytes, data: bytes) -> bytes:
    context, unpadder = Cipher(aes(key), modes.CBC(iv)).decryptor(), padding.PKCS7(128).unpadder()
    return bytes(unpadder.update(context.update(data) + context.finalize()) + unpadder.finalize())


def ed25519_sign(seed: bytes, message: bytes) -> bytes:
    return bytes(ed25519.Ed25519PrivateKey.from_private_bytes(seed).sign(message))


def is_canonical(point: bytes) -> bool:
    sign, y = divmod(int.from_bytes(point, "little"), 2**255)
    return y < FIELD and not (sign and y in (1, FIELD - 1))


def ed25519_verify(key: bytes, message: bytes, signature: bytes) -> bytes:
    """libsodium refuses non-canonical points and those of small order. OpenSSL takes such keys."""
    ed25519.Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    try:
        VerifyKey(key).verify(message, signature)
    except BadSignatureError as error:
        if is_canonical(key):
            raise Undecided(f"libsodium refuses, OpenSSL accepts. Disputed: {DISPUTE}") from error
        raise ValueError from error
    return b""


def x25519_import(key: bytes) -> bytes:
    x25519.X25519PublicKey.from_public_bytes(key)
    return b""


def x25519_derive(secret: bytes, key: bytes) -> bytes:
    theirs = x25519.X25519PublicKey.from_public_bytes(key)
    return bytes(x25519.X25519PrivateKey.from_private_bytes(secret).exchange(theirs))


def ecdsa_key(curve: str, key: bytes) -> ec.EllipticCurvePublicKey:
    if curve not in CURVES:
        raise Unsupported(f"the adapter has no curve {curve}")
    point = ec.EllipticCurvePublicKey.from_encoded_point(CURVES[curve], key)
    if key[0] != 4:
        raise Undecided("WebCrypto leaves support for compressed points to the implementation")
    return point


def ecdsa_import(curve: str, key: bytes) -> bytes:
    ecdsa_key(curve, key)
    return b""


def ecdsa_verify(curve: str, hash_name: str, key: bytes, message: bytes, signature: bytes) -> bytes:
    algorithm, point = ec.ECDSA(hash_named(hash_name)), ecdsa_key(curve, key)
    size = (point.key_size + 7) // 8
    demand(len(signature) == 2 * size, f"the signature does not have {2 * size} bytes")
    r, s = (int.from_bytes(half, "big") for half in (signature[:size], signature[size:]))
    point.verify(utils.encode_dss_signature(r, s), message, algorithm)
    return b""


OPERATIONS: dict[str, Callable[..., bytes]] = {
    "digest": digest,
    "hmac-sign": hmac_sign,
    "hmac-verify": hmac_verify,
    "hkdf": hkdf,
    "pbkdf2": pbkdf2,
    "aes-gcm-encrypt": gcm_encrypt,
    "aes-gcm-decrypt": gcm_decrypt,
    "aes-cbc-encrypt": cbc_encrypt,
    "aes-cbc-decrypt": cbc_decrypt,
    "ed25519-sign": ed25519_sign,
    "ed25519-verify": ed25519_verify,
    "x25519-import": x25519_import,
    "x25519": x25519_derive,
    "ecdsa-import": ecdsa_import,
    "ecdsa-verify": ecdsa_verify,
}

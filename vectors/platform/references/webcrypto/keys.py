"""Imports and exports keys. cryptography reads DER, and jwcrypto reads and writes JWKs."""

import json
import re
from dataclasses import dataclass
from typing import Any

from cryptography.exceptions import InternalError, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import (
    ec,
    ed448,
    ed25519,
    mldsa,
    mlkem,
    rsa,
    x448,
    x25519,
)
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat
from jwcrypto.common import JWException, base64url_decode, base64url_encode
from jwcrypto.jwk import JWK

from algorithms import CURVES, hash_named
from outcomes import Unsupported, demand

Json = dict[str, Any]

USAGES = [
    "encrypt",
    "decrypt",
    "sign",
    "verify",
    "deriveKey",
    "deriveBits",
    "wrapKey",
    "unwrapKey",
    "decapsulateBits",
]
SIGNS, DERIVES = ("verify", "sign"), ("", "deriveKey deriveBits")
CIPHER = "encrypt decrypt wrapKey unwrapKey"
SECRET = {
    **dict.fromkeys(("AES-CTR", "AES-CBC", "AES-GCM", "AES-OCB", "ChaCha20-Poly1305"), CIPHER),
    **dict.fromkeys(("HMAC", "KMAC128", "KMAC256"), "sign verify"),
    **dict.fromkeys(("HKDF", "PBKDF2", "Argon2d", "Argon2i", "Argon2id"), DERIVES[1]),
    "AES-KW": "wrapKey unwrapKey",
}
# The class of the public key, and the usages of the public and of the private key.
PAIRS: dict[str, tuple[Any, str, str]] = {
    "RSASSA-PKCS1-v1_5": (rsa.RSAPublicKey, *SIGNS),
    "RSA-PSS": (rsa.RSAPublicKey, *SIGNS),
    "RSA-OAEP": (rsa.RSAPublicKey, "encrypt wrapKey", "decrypt unwrapKey"),
    "ECDSA": (ec.EllipticCurvePublicKey, *SIGNS),
    "ECDH": (ec.EllipticCurvePublicKey, *DERIVES),
    "Ed25519": (ed25519.Ed25519PublicKey, *SIGNS),
    "Ed448": (ed448.Ed448PublicKey, *SIGNS),
    "X25519": (x25519.X25519PublicKey, *DERIVES),
    "X448": (x448.X448PublicKey, *DERIVES),
    "ML-DSA-44": (mldsa.MLDSA44PublicKey, *SIGNS),
    "ML-KEM-768": (mlkem.MLKEM768PublicKey, "", "decapsulateBits"),
}
JWK_BYTES = ["k", "x", "y", "n", "e", "d", "p", "q", "dp", "dq", "qi"]
JWK_ORDER = [*["kty", "crv", "alg", "key_ops", "ext"], *JWK_BYTES]


@dataclass
class Key:
    algorithm: Json
    type: str
    value: Any
    usages: list[str]
    extractable: bool

    @property
    def name(self) -> str:
        return str(self.algorithm["name"])

    def used_to(self, usage: str) -> Any:
        demand(usage in self.usages, f"the key lacks the usage {usage}")
        return self.value


def algorithm_of(text: str) -> Json:
    algorithm: Json = json.loads(text)
    names = {name.upper(): name for name in (*SECRET, *PAIRS)}
    algorithm["name"] = names.get(algorithm["name"].upper(), algorithm["name"])
    if given := algorithm.get("hash"):
        algorithm["hash"] = (given if isinstance(given, str) else given["name"]).upper()
        hash_named(algorithm["hash"])
    return algorithm


def import_key(algorithm: Json, form: str, data: bytes, usages: str, extractable: bool) -> Key:
    name = algorithm["name"]
    if name not in SECRET and name not in PAIRS:
        raise Unsupported(f"the adapter has no algorithm {name}")
    members: Json = json.loads(data) if form == "jwk" else {}
    is_private = form == "pkcs8" or "d" in members
    kind = "secret" if name in SECRET else "private" if is_private else "public"
    asked = usages.split()
    allowed = SECRET[name] if kind == "secret" else PAIRS[name][2 if is_private else 1]
    demand(set(asked) <= set(allowed.split()), f"a {kind} {name} key cannot have these usages")
    demand(kind == "public" or bool(asked), f"a {kind} key needs a usage")
    try:
        value = read_jwk(members, asked) if form == "jwk" else read(algorithm, form, data)
    # jwcrypto gives a TypeError for some missing members, and OpenSSL's refusals are internal.
    except (InternalError, JWException, TypeError, UnsupportedAlgorithm) as error:
        raise ValueError from error
    key = Key(algorithm, kind, value, [it for it in USAGES if it in asked], extractable)
    (check_secret if kind == "secret" else check_pair)(key)
    if form == "jwk":
        check_jwk(key, members)
    return key


def read(algorithm: Json, form: str, data: bytes) -> Any:
    if form == "spki":
        return serialization.load_der_public_key(data)
    if form == "pkcs8":
        return serialization.load_der_private_key(data, None)
    if algorithm["name"] in SECRET:
        return data
    if algorithm["name"].startswith("EC"):
        return ec.EllipticCurvePublicKey.from_encoded_point(CURVES[algorithm["namedCurve"]], data)
    return PAIRS[algorithm["name"]][0].from_public_bytes(data)


def read_jwk(members: Json, usages: list[str]) -> Any:
    jwk = JWK.from_json(json.dumps(members))
    # This holds `use` and `key_ops` to the usage. It knows no usage that derives.
    for usage in usages:
        if not usage.startswith("derive"):
            jwk.get_op_key(usage)
    if jwk["kty"] == "oct":
        return base64url_decode(jwk["k"])
    bare = JWK(**{name: it for name, it in members.items() if name not in ("use", "key_ops")})
    return bare.get_op_key("unwrapKey" if "d" in members else "wrapKey")


def check_secret(key: Key) -> None:
    demand(isinstance(key.value, bytes), "the key is of another algorithm")
    bits = len(key.value) * 8
    if key.name.startswith("AES"):
        demand(bits in (128, 192, 256), "the key does not have 128, 192 or 256 bits")
    elif key.name == "HMAC":
        demand(bits > 0, "WebCrypto has no empty HMAC key")
        demand(bits - 8 < key.algorithm.get("length", bits) <= bits, "the length does not fit")
    elif SECRET[key.name] == DERIVES[1]:
        demand(not key.extractable, f"a {key.name} key cannot be extractable")


def check_pair(key: Key) -> None:
    public = key.value.public_key() if key.type == "private" else key.value
    demand(isinstance(public, PAIRS[key.name][0]), "the key is of another algorithm")
    if key.name.startswith("EC"):
        wanted = CURVES[key.algorithm["namedCurve"]]
        demand(public.curve.name == wanted.name, "the key is on another curve")


def check_jwk(key: Key, members: Json) -> None:
    given = {name: members[name] for name in JWK_BYTES if name in members}
    demand(all(re.fullmatch(r"[\w-]*", it) for it in given.values()), "it is not base64url")
    if key.type != "secret":
        written = key_members(key)
        same = given == {name: written[name] for name in JWK_BYTES if name in written}
        demand(same, "the members differ from those that jwcrypto writes for this key")
    if "alg" in members and key.name not in ("ECDH", "X25519", "X448"):
        other = {"Ed25519": "EdDSA", "ECDSA": f"ES{key.algorithm.get('namedCurve', '')[2:]}"}
        allowed = (alg_of(key), other.get(key.name, "").replace("521", "512"))
        demand(members["alg"] in allowed, "alg names another algorithm")
    use = "sig" if {"sign", "verify"} & set(key.usages) else "enc"
    demand(not key.usages or members.get("use", use) == use, "use does not fit the usages")
    demand(set(key.usages) <= set(members.get("key_ops", USAGES)), "key_ops lacks a usage")
    demand(members.get("ext", True) or not key.extractable, "ext forbids an extractable key")


def alg_of(key: Key) -> str | None:
    size = key.algorithm.get("hash", "")[4:]
    if key.name.startswith("AES"):
        return f"A{len(key.value) * 8}{key.name[4:]}"
    return {
        "HMAC": f"HS{size}",
        "RSASSA-PKCS1-v1_5": f"RS{size}",
        "RSA-PSS": f"PS{size}",
        "RSA-OAEP": "RSA-OAEP" if size == "1" else f"RSA-OAEP-{size}",
        "Ed25519": "Ed25519",
    }.get(key.name)


def key_members(key: Key) -> Json:
    if key.type == "secret":
        return {"kty": "oct", "k": base64url_encode(key.value)}
    return dict(JWK.from_pyca(key.value).export(key.type == "private", as_dict=True))


def compact(value: Json) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def export_key(key: Key, form: str) -> bytes:
    demand(key.extractable, "the key is not extractable")
    if form == "jwk":
        members = {**key_members(key), "alg": alg_of(key), "key_ops": key.usages, "ext": True}
        return compact({name: members[name] for name in JWK_ORDER if members.get(name) is not None})
    demand((form == "pkcs8") == (key.type == "private"), f"a {key.type} key has no {form} form")
    if key.type == "secret":
        return bytes(key.value)
    if form == "pkcs8":
        clear = serialization.NoEncryption()
        return bytes(key.value.private_bytes(Encoding.DER, PrivateFormat.PKCS8, clear))
    if form == "spki":
        return bytes(key.value.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
    if key.name.startswith("EC"):
        return bytes(key.value.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
    return bytes(key.value.public_bytes_raw())


def attributes(key: Key) -> bytes:
    """What a CryptoKey shows of itself."""
    algorithm: Json = {"name": key.name}
    if key.name == "HMAC" or key.name.startswith("RSA"):
        algorithm["hash"] = {"name": key.algorithm["hash"]}
    if key.name.startswith("EC"):
        algorithm["namedCurve"] = key.algorithm["namedCurve"]
    if key.name == "HMAC" or key.name.startswith("AES"):
        algorithm["length"] = key.algorithm.get("length", len(key.value) * 8)
    if key.name.startswith("RSA"):
        e = (key.value.public_key() if key.type == "private" else key.value).public_numbers().e
        algorithm["modulusLength"] = key.value.key_size
        exponent = e.to_bytes((e.bit_length() + 7) // 8, "big")
        algorithm["publicExponent"] = {"length": len(exponent), **dict(enumerate(exponent))}
    shown = {"type": key.type, "extractable": key.extractable, "usages": key.usages}
    return compact({**shown, "algorithm": algorithm})

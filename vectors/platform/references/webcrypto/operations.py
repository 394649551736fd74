"""The methods of crypto.subtle. Each signature lists the parts of the op's payload."""

from collections.abc import Callable

from algorithms import hash_named
from outcomes import demand, remarked

from . import keys, primitives
from .keys import Key, algorithm_of


def load(algorithm: str, form: str, key: bytes, usages: str, flags: str = "") -> Key:
    return keys.import_key(algorithm_of(algorithm), form, key, usages, "extractable" in flags)


def attributes(key: Key) -> bytes:
    return remarked(keys.attributes(key), "it lists the attributes of the key that was imported")


def exported(key: Key, form: str) -> bytes:
    output = keys.export_key(key, form)
    return remarked(output, "it added alg, key_ops and ext") if form == "jwk" else output


def digest(algorithm: str, _flags: str, message: bytes) -> bytes:
    return primitives.digest(algorithm_of(algorithm), message)


def import_key(algorithm: str, form: str, key: bytes, usages: str, flags: str) -> bytes:
    return attributes(load(algorithm, form, key, usages, flags))


def export_key(algorithm: str, form: str, key: bytes, usages: str, flags: str, to: str) -> bytes:
    for target in to.split():
        key, form = exported(load(algorithm, form, key, usages, flags), target), target
    return key


def sign(algorithm: str, form: str, key: bytes, usages: str, flags: str, message: bytes) -> bytes:
    ours = load(algorithm, form, key, usages, flags)
    return primitives.sign(ours.algorithm, ours.used_to("sign"), message)


def verify(
    algorithm: str, form: str, key: bytes, usages: str, flags: str, message: bytes, signature: bytes
) -> bytes:
    ours = load(algorithm, form, key, usages, flags)
    return primitives.verify(ours.algorithm, ours.used_to("verify"), message, signature)


def sign_verify(algorithm: str, check: str, pkcs8: bytes, spki: bytes, message: bytes) -> bytes:
    signature = sign(algorithm, "pkcs8", pkcs8, "sign", "", message)
    return verify(check, "spki", spki, "verify", "", message, signature)


def cipher(key: Key, usage: str, data: bytes) -> bytes:
    encrypts = usage in ("encrypt", "wrapKey")
    return primitives.cipher(key.algorithm, key.used_to(usage), data, encrypts)


def encrypt(algorithm: str, form: str, key: bytes, usages: str, flags: str, data: bytes) -> bytes:
    return cipher(load(algorithm, form, key, usages, flags), "encrypt", data)


def decrypt(algorithm: str, form: str, key: bytes, usages: str, flags: str, data: bytes) -> bytes:
    return cipher(load(algorithm, form, key, usages, flags), "decrypt", data)


def encrypt_decrypt(algorithm: str, check: str, pkcs8: bytes, spki: bytes, data: bytes) -> bytes:
    sealed = encrypt(algorithm, "spki", spki, "encrypt", "", data)
    return decrypt(check, "pkcs8", pkcs8, "decrypt", "", sealed)


def wrap_key(
    algorithm: str,
    form: str,
    key: bytes,
    usages: str,
    flags: str,
    inner: str,
    inner_form: str,
    inner_usages: str,
    data: bytes,
) -> bytes:
    plain = keys.export_key(load(inner, inner_form, data, inner_usages, flags), inner_form)
    return cipher(load(algorithm, form, key, usages, flags), "wrapKey", plain)


def unwrap_key(
    algorithm: str,
    form: str,
    key: bytes,
    usages: str,
    flags: str,
    inner: str,
    inner_form: str,
    inner_usages: str,
    data: bytes,
) -> bytes:
    plain = cipher(load(algorithm, form, key, usages, flags), "unwrapKey", data)
    made = load(inner, inner_form, plain, inner_usages, flags)
    return exported(made, inner_form) if made.extractable else attributes(made)


def derive(ours: Key, usage: str, algorithm: str, form: str, key: bytes, bits: int | None) -> bytes:
    if not form:
        return primitives.stretch(ours.algorithm, ours.used_to(usage), bits)
    theirs = load(algorithm, form, key, "deriveBits" if form == "pkcs8" else "")
    demand(
        (theirs.type, theirs.name) == ("public", ours.name), f"it needs a public {ours.name} key"
    )
    return primitives.agree(ours.algorithm, ours.used_to(usage), theirs.value, bits)


def derive_bits(
    algorithm: str,
    form: str,
    key: bytes,
    usages: str,
    flags: str,
    peer_algorithm: str,
    peer_form: str,
    peer: bytes,
    length: str,
) -> bytes:
    bits = None if length in ("", "null") else int(length)
    ours = load(algorithm, form, key, usages, flags)
    return derive(ours, "deriveBits", peer_algorithm, peer_form, peer, bits)


def derive_key(
    algorithm: str,
    form: str,
    key: bytes,
    usages: str,
    flags: str,
    peer_algorithm: str,
    peer_form: str,
    peer: bytes,
    inner: str,
    inner_form: str,
    inner_usages: str,
) -> bytes:
    wanted = algorithm_of(inner)
    usual = hash_named(wanted["hash"]).block_size * 8 if wanted["name"] == "HMAC" else None
    ours, bits = load(algorithm, form, key, usages), wanted.get("length", usual)
    secret = derive(ours, "deriveKey", peer_algorithm, peer_form, peer, bits)
    made = load(inner, "raw", secret, inner_usages, flags)
    if not made.extractable:
        return attributes(made)
    return remarked(keys.export_key(made, inner_form), "it chose how many bits to derive")


def decapsulate(
    algorithm: str, form: str, key: bytes, usages: str, flags: str, data: bytes
) -> bytes:
    ours = load(algorithm, form, key, usages, flags)
    return bytes(ours.used_to("decapsulateBits").decapsulate(data))


OPERATIONS: dict[str, Callable[..., bytes]] = {
    "hash": digest,
    "import-key": import_key,
    "export-key": export_key,
    "sign": sign,
    "verify": verify,
    "sign-verify": sign_verify,
    "encrypt": encrypt,
    "decrypt": decrypt,
    "encrypt-decrypt": encrypt_decrypt,
    "wrap-key": wrap_key,
    "unwrap-key": unwrap_key,
    "derive-bits": derive_bits,
    "derive-key": derive_key,
    "decapsulate": decapsulate,
}

"""What a loaded runtime says of itself. It may answer none of the version queries."""

import os
from ctypes import byref, c_int, c_uint32, create_string_buffer
from typing import Any

from conformance.backends.device.worker.acl import Acl

# By our name for it: a package's name in aclsysGetVersionStr, and its number in aclsysGetCANNVersion.
_PACKAGES = {"cann": (b"runtime", 0), "driver": (b"driver", 7), "firmware": (b"firmware", None)}


def identify(acl: Acl) -> dict[str, Any]:
    count = c_uint32()
    acl.require("aclrtGetDeviceCount", byref(count))
    return {
        "count": count.value,
        "versions": _versions(acl),
        "unloadable": acl.unloadable,
        "simulator_lib": acl.exports("ascendConformanceSimulatorLib"),
    }


def chip_name(acl: Acl) -> str:
    return (acl["aclrtGetSocName"]() or b"").decode(errors="replace")


def _versions(acl: Acl) -> dict[str, str]:
    versions = {}
    for name, (package, number) in _PACKAGES.items():
        text = create_string_buffer(512)
        if acl.attempt("aclsysGetVersionStr", package, text) or (
            number is not None and acl.attempt("aclsysGetCANNVersion", number, text)
        ):
            versions[name] = text.value.decode(errors="replace").strip()
    numbers = [c_int(), c_int(), c_int()]
    if acl.attempt("aclrtGetVersion", *map(byref, numbers)):
        versions["acl_interface"] = ".".join(str(number.value) for number in numbers)
    return versions


def loaded_driver() -> str | None:
    """The path of the driver's library, if it is in this process. The toolkit's link-time stub is not it."""
    with open("/proc/self/maps", errors="replace") as maps:
        for line in maps:
            folder, name = os.path.split(line.rstrip("\n").split(maxsplit=5)[-1])
            if name.startswith("libascend_hal.so") and {"devlib", "stub"}.isdisjoint(folder.split("/")):
                return os.path.join(folder, name)
    return None

#!/bin/sh
# Builds main.cpp against the CANN in ASCEND_HOME_PATH, and runs it: sh run.sh [DEVICE_ID]
cd "$(dirname "$0")" || exit 2
home=${ASCEND_HOME_PATH:?is not set: source the set_env.sh of CANN first}
opp=${ASCEND_OPP_PATH:-$home/opp}
device=${1:-0}

# The operator libraries in CANN's own order: custom packages, then the split set, or else libopapi.so.
set --
search=
add_package() { [ -f "$1/libcust_opapi.so" ] && search=$search$1:; }
IFS=:
for package in $ASCEND_CUSTOM_OPP_PATH; do
    add_package "$package/op_api/lib" && set -- "$@" "$package/op_api/lib/libcust_opapi.so"
done
IFS=,
for name in $(sed -n 's/^load_priority=//p' "$opp/vendors/config.ini" 2>/dev/null | tr -d '\r '); do
    add_package "$opp/vendors/$name/op_api/lib" && set -- "$@" "$opp/vendors/$name/op_api/lib/libcust_opapi.so"
done
unset IFS
custom=$#
for part in math nn cv transformer oam legacy; do
    [ -f "$home/lib64/libopapi_$part.so" ] && set -- "$@" "-lopapi_$part"
done
[ $# = "$custom" ] && set -- "$@" -lopapi

export LD_LIBRARY_PATH="$search$home/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
${CXX:-g++} -std=c++17 main.cpp -o reproducer -I"$home/include" -L"$home/lib64" "$@" -lnnopbase -lascendcl || exit 2
exec ./reproducer "$device"

"""Follows the manual on a minimal Debian that has only make. It needs root, and half an hour.

The examples marked `checkout` run there in a clone of the last commit, the README's first. The
Debian package that they build is then tried on a second such system, which has nothing else.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "docs"))

import examples  # noqa: E402

# The mounts are private to the command, and go with it.
ENTER = """
mount -t proc proc "$0/proc"
mount --rbind /dev "$0/dev"
exec chroot "$0" bash -e -o pipefail -c "$1"
"""

# So that the new system reaches the registries as this one does.
CERTIFICATES = Path("/etc/ssl/certs/ca-certificates.crt")
ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin",
    "HOME": "/root",
    "NODE_EXTRA_CA_CERTS": f"/etc/{CERTIFICATES.name}",
    **{name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")},
}


def inside(system, script):
    print(f"\n==== {script}", flush=True)
    start = time.monotonic()
    as_root = f'sudo() {{ "$@"; }}\ncd /nonet\n{script}'
    command = ["unshare", "--mount", "--pid", "--fork", "sh", "-ec", ENTER, system, as_root]
    subprocess.run(command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, check=True)
    print(f"==== That took {time.monotonic() - start:.0f} s.", flush=True)


def main(scratch):
    builder, user = scratch / "builder", scratch / "user"
    subprocess.run(
        ["debootstrap", "--variant=minbase", "--include=make", "bookworm", builder], check=True
    )
    shutil.copy(CERTIFICATES, builder / "etc")
    subprocess.run(["cp", "--archive", builder, user], check=True)

    subprocess.run(["git", "clone", "--quiet", examples.ROOT, builder / "nonet"], check=True)
    for page in examples.PAGES:
        for block in examples.blocks(page):
            if block.tier == "checkout":
                inside(builder, block.text)

    shutil.copytree(builder / "nonet" / "build" / "packages", user / "nonet")
    shutil.copy(HERE / "main_job.sh", user / "nonet")
    inside(user, "apt-get update -qq\napt-get install -y -qq ./nonet_*.deb\nsh main_job.sh")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

"""Build the interfaces that have no wheels into the running environment, on the ROS 2 wheels."""

import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy as np

from interface_definitions import PACKAGES, Package

PACKAGE_XML = """\
<package format="3">
  <name>{name}</name>
  <version>{version}</version>
  <description>The {name} types that aero_perception uses</description>
  <maintainer email="nobody@example.invalid">aero_perception</maintainer>
  <license>Apache-2.0</license>
  {depends}
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
"""

CMAKE_LISTS = """\
cmake_minimum_required(VERSION 3.16)
project({name})
foreach(package ament_cmake rosidl_default_generators {dependencies})
  find_package(${{package}} REQUIRED)
endforeach()
rosidl_generate_interfaces({name} {files} DEPENDENCIES {dependencies})
ament_package()
"""


def write_source(source: Path, name: str, package: Package) -> None:
    depends = "".join(f"<depend>{each}</depend>" for each in package.dependencies)
    manifest = PACKAGE_XML.format(name=name, version=package.version, depends=depends)
    (source / "package.xml").write_text(manifest)
    files, dependencies = " ".join(package.files), " ".join(package.dependencies)
    recipe = CMAKE_LISTS.format(name=name, files=files, dependencies=dependencies)
    (source / "CMakeLists.txt").write_text(recipe)
    for path, lines in package.files.items():
        (source / path).parent.mkdir(exist_ok=True)
        (source / path).write_text("\n".join(lines) + "\n")


def repoint_include_folders(prefix: Path) -> None:
    """The wheels' CMake files name the Python and NumPy headers of the machine that built them."""
    local = f'INTERFACE_INCLUDE_DIRECTORIES "{sysconfig.get_path("include")};{np.get_include()}"'
    for export in prefix.glob("share/*/cmake/*_generator_pyExport.cmake"):
        text = re.sub(r'INTERFACE_INCLUDE_DIRECTORIES ".*"', lambda _: local, export.read_text())
        export.write_text(text)


def build(source: Path, name: str, prefix: Path) -> None:
    environment = os.environ | {"AMENT_PREFIX_PATH": str(prefix), "CMAKE_PREFIX_PATH": str(prefix)}
    configure = [
        "-S.",
        "-Bbuild",
        "-DBUILD_TESTING=OFF",
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        f"-DPython3_EXECUTABLE={sys.executable}",
    ]
    compile_all = ["--build", "build", "--parallel", str(len(os.sched_getaffinity(0)))]
    for arguments in (configure, compile_all, ["--install", "build"]):
        step = subprocess.run(
            ["cmake", *arguments], cwd=source, env=environment, capture_output=True, text=True
        )
        if step.returncode:
            sys.exit(f"{step.stdout}{step.stderr}\nCould not build {name}.")


def main() -> None:
    """The arguments name the packages. With none, all are built."""
    prefix = Path(sys.prefix)
    repoint_include_folders(prefix)
    for name in sys.argv[1:] or PACKAGES:
        with tempfile.TemporaryDirectory() as source:
            write_source(Path(source), name, PACKAGES[name])
            build(Path(source), name, prefix)


if __name__ == "__main__":
    main()

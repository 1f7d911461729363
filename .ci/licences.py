"""Gathers the licences of all that the program contains: licences.py TARGET FILE."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice|ofl", re.IGNORECASE)
NOT_BUILT_IN = {"tests", "test", "examples", "benches", "fuzz", ".github"}
CODE = {".rs", ".py", ".sh", ".c", ".h", ".toml"}
# Words that only the full text of each licence has.
MARKS = {
    "MIT": "Permission is hereby granted, free of charge",
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION",
    "BSD-3-Clause": "Neither the name",
    "MPL-2.0": "Mozilla Public License Version 2.0",
}
RULE = "=" * 78


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def libraries(target: str) -> list[dict[str, Any]]:
    """Those that are linked in, and not those that only build or test the program."""
    tree = ["tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"]
    linked = {tuple(line.split()[:2]) for line in output("cargo", *tree).splitlines()}
    described = output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target)
    packages: list[dict[str, Any]] = json.loads(described)["packages"]
    return [it for it in packages if it["source"] and (it["name"], "v" + it["version"]) in linked]


def notices(library: dict[str, Any]) -> list[str]:
    """At any depth, since fonts and C code that a library carries have their own."""
    root = Path(library["manifest_path"]).parent
    found = []
    for path in sorted(root.rglob("*")):
        parts = path.relative_to(root).parts
        if any(map(NOTICE.match, parts)) and NOT_BUILT_IN.isdisjoint(parts) and path.suffix not in CODE and path.is_file():
            found.append(path.read_text(encoding="utf-8", errors="replace").strip())
    return found


def main(target: str, file: str) -> None:
    listed = ["marchtable contains Rust's standard library (MIT OR Apache-2.0), and these.", ""]
    users: dict[str, list[str]] = {}
    bare = []
    for library in libraries(target):
        name = f"{library['name']} {library['version']}"
        listed.append(f"{name}: {library['license'] or 'see below'}; {library['repository'] or 'no address'}")
        texts = notices(library)
        for text in texts:
            users.setdefault(text, []).append(name)
        if not texts:
            bare.append(library)
            authors = ", ".join(library["authors"]) or "its authors"
            listed.append(f"    Copyright {authors}. It comes with no text of its licence, which is among those below.")
    for library in bare:
        marks = [MARKS[word] for word in re.split(r"[ /()]+", library["license"] or "") if word in MARKS]
        if not any(mark in text for mark in marks for text in users):
            sys.exit(f"{library['name']} is under {library['license']}, of which there is no text to include.")
    texts = [f"\n{RULE}\n{', '.join(names)}\n{RULE}\n\n{text}" for text, names in users.items()]
    Path(file).write_text("\n".join(listed + texts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Content as a folder fit for git: `<section>/<table>.yaml`, always in the same order."""

import json
from collections.abc import Mapping
from pathlib import Path

import yaml

from games.packs.rows import Records, Row
from games.packs.sections import Section
from games.site.guards.values import read_json

#: Table name → rows. Among the defaults, None withdraws a row.
Tables = Mapping[str, Mapping[str, Row | None]]
WIDTH = 100


class BadFolderError(Exception):
    """For a reason that an operator can read."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Only between double quotes does YAML give back the line separators of Unicode.
        is_odd = any(mark in text for mark in "\x85\u2028\u2029")
        style = '"' if is_odd else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


class _Loader(yaml.SafeLoader):
    """Refuses what would silently lose a row, or grow without bound."""

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError(f"linha {self.line + 1}: referências com * não são aceitas")
        node = super().compose_node(parent, index)
        seen = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if str(key.value) in seen:
                raise yaml.YAMLError(f"linha {key.start_mark.line + 1}: “{key.value}” se repete")
            seen.add(str(key.value))
        return node


def exported(section: Section[object], records: Records) -> Records:
    return {table.name: records[table.name] for table in section.tables if table.is_ours}


def write_section(folder: Path, section: Section[object], tables: Tables) -> None:
    """Afterwards the section's folder holds these tables and no other of its own."""
    home = folder / section.name
    for table in section.tables:
        (home / f"{table.name}.yaml").unlink(missing_ok=True)
    for name, rows in tables.items():
        document = {
            "format": section.format,
            "rows": {key: _tidy(rows[key]) for key in sorted(rows)},
        }
        text = yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=WIDTH)
        home.mkdir(parents=True, exist_ok=True)
        (home / f"{name}.yaml").write_text(text, encoding="utf-8", newline="\n")


def _tidy(row: Row | None) -> Row | None:
    """Fields keep the table's order. Inside a field, the order would be the database's whim."""
    return row and {name: json.loads(json.dumps(row[name], sort_keys=True)) for name in row}


def read_section(folder: Path, section: Section[object]) -> Tables:
    """The tables that the folder has, in today's format."""
    names = {table.name for table in section.tables if table.is_ours}
    found: dict[str, Mapping[str, Row | None]] = {}
    for file in sorted((folder / section.name).glob("*.yaml")):
        if file.stem not in names:
            raise BadFolderError(f"{file}: as tabelas desta parte são {', '.join(sorted(names))}.")
        version, rows = _read_file(file)
        if version > section.format:
            raise BadFolderError(f"{file}: o formato {version} é de uma versão mais nova do site.")
        records: Records = {table.name: {} for table in section.tables}
        records[file.stem] = {key: row for key, row in rows.items() if row is not None}
        for upgrade in section.upgrades[version - 1 :]:
            records = upgrade(records)
        found[file.stem] = {key: None for key in rows if rows[key] is None} | records[file.stem]
    return found


def _read_file(file: Path) -> tuple[int, dict[str, Row | None]]:
    try:
        document = read_json(json.dumps(yaml.load(file.read_bytes(), _Loader)))
    except (OSError, yaml.YAMLError, TypeError, ValueError, RecursionError) as error:
        raise BadFolderError(f"{file}: não deu para ler. {error}") from error
    match document:
        case {"format": int(version), "rows": dict(rows)} if version >= 1 and all(
            row is None or isinstance(row, dict) for row in rows.values()
        ):
            return version, rows
    raise BadFolderError(f"{file}: precisa de “format” e de “rows”, com os campos de cada linha.")


def overlaid(records: Records, tables: Tables) -> Records:
    return {
        name: {
            key: row
            for key, row in {**records.get(name, {}), **tables.get(name, {})}.items()
            if row is not None
        }
        for name in {**records, **tables}
    }


def departures(records: Records, *, base: Records) -> Tables:
    """What `overlaid` needs to turn the base into these records."""
    found = {
        name: {
            key: rows.get(key)
            for key in {**rows, **base.get(name, {})}
            if rows.get(key) != base.get(name, {}).get(key)
        }
        for name, rows in records.items()
    }
    return {name: rows for name, rows in found.items() if rows}

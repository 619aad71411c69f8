from begum.server.features import PERSONAL_DATA
from tests.harness import schema

# What names no person: a table's id, and a row's own.
OTHER_IDS = {"table_id", "id"}


def test_every_column_that_names_a_person_belongs_to_some_features_erase():
    naming = {
        f"{table.name}.{column.name}"
        for table in schema.metadata.tables.values()
        for column in table.c
        if (column.name.endswith("_id") or "people" in column.name or "person" in column.name)
        and column.name not in OTHER_IDS
        and column.type.python_type is str
    }
    declared = {
        f"{column.table.name}.{column.name}"
        for part in PERSONAL_DATA
        for column in (*part.deleted, *part.cleared, *part.kept)
    }
    assert naming | {"people.id"} == declared

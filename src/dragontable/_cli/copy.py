from typing import Annotated

from .arguments import DATABASE, Data, require_postgres


def copy(database: Annotated[str, DATABASE], data: Data = None) -> None:
    """Copy a data folder's games into PostgreSQL. Stop its server first."""
    require_postgres()
    from dragontable._server.access_file import read_access
    from dragontable._stores.postgres.copying import copy_folder
    from dragontable._stores.sqlite.files import data_folder

    folder = data_folder(data)
    access = read_access(folder)
    copied = copy_folder(folder, access.owner_key if access else None, database)
    counts = "tables: {tables}, games: {games}, moves: {moves}, sets of pictures: {pictures}"
    print(f"Copied from {folder}: {counts.format_map(copied.rows)}.")
    if copied.owner_key:
        print("The owner's key came too. A node that is running takes it at its next start.")
    else:
        why = "The database already had tables" if access else "The folder has no owner's key"
        print(f"{why}, so the database's own key stands. `dragontable owner-link` shows it.")

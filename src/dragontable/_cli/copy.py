from typing import Annotated

from .arguments import DATABASE, Data, require_postgres


def copy(database: Annotated[str, DATABASE], data: Data = None) -> None:
    """Copy a data folder's games into PostgreSQL. Stop its server first."""
    require_postgres()
    from dragontable._server.access_file import load_access
    from dragontable._stores.postgres.copying import copy_folder
    from dragontable._stores.sqlite.files import data_folder

    folder = data_folder(data)
    copied = copy_folder(folder, load_access(folder).owner_key, database)
    counts = "tables: {tables}, games: {games}, moves: {moves}, sets of pictures: {pictures}"
    print(f"Copied from {folder}: {counts.format_map(copied.rows)}.")
    if copied.owner_key:
        print("The owner's key came too. A node that is running takes it at its next start.")
    else:
        print("The database already had tables, so it keeps its own owner's key.")

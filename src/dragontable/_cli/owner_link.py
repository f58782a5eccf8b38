from typing import Annotated

from dragontable._core.errors import InvalidSetting

from .arguments import DATABASE, USUAL_PORT, Data, PublicUrl, require_postgres


def owner_link(
    public_url: PublicUrl = None,
    data: Data = None,
    database: Annotated[str | None, DATABASE] = None,
) -> None:
    """Print the link that makes a browser the server's owner. Keep it secret."""
    from dragontable._server import addresses, running
    from dragontable._server.access_file import FILE_NAME, read_access
    from dragontable._stores.sqlite.files import data_folder

    url = None if public_url is None else addresses.read_public_url(public_url)
    if database and not data:
        require_postgres()
        from dragontable._stores.postgres.schema import owner_key

        key = owner_key(database)
    elif access := read_access(folder := data_folder(data)):
        key, url = access.owner_key, url or running.read_address(folder)
    else:
        raise InvalidSetting(
            f"cannot read an owner's key from {folder / FILE_NAME}; "
            "start the server first, then ask as its user and with its --data or --database"
        )
    print(addresses.owner_link(url or addresses.url_of("127.0.0.1", USUAL_PORT), key))

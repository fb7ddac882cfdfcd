from io import BytesIO
from zipfile import ZipFile

from questbook.hand_ins.files import open_zip, read_entries, zip_entries

CENTRAL_RECORD = b"PK\x01\x02"
FLAGS_OFFSET = 8


def zip_of(name):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        archive.writestr(name, "TOLL = 23")
    return bytearray(buffer.getvalue())


def troubles_in(content):
    return read_entries(zip_entries(open_zip(BytesIO(content)))).troubles


def test_an_encrypted_file_is_said_to_have_a_password():
    content = zip_of("toll.py")
    content[content.index(CENTRAL_RECORD) + FLAGS_OFFSET] |= 1
    assert troubles_in(content) == ["unreadable: toll.py (it has a password)"]


def test_a_damaged_file_is_not_whatever_it_is_called():
    (trouble,) = troubles_in(zip_of("password.py").replace(b"23", b"24"))
    assert trouble.startswith("unreadable: password.py (")
    assert "it has a password" not in trouble

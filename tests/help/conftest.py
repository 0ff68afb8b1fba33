import pytest

from tests.help.reading import owners_data


@pytest.fixture(scope="session")
def edited(tmp_path_factory):
    return owners_data(tmp_path_factory.mktemp("data"))

import pytest

from tests.support.driver import is_located, write


@pytest.fixture
def skin(home):
    return lambda text, name="mine", encoding="utf-8": write(
        home / f"skins/{name}/skin.yaml", text, encoding
    )


@pytest.fixture
def problems(cli, skin):
    def check(text):
        file = skin(text)
        result = cli("skins", "check", "mine")
        assert result.status == 2
        assert all(map(is_located, result.err.splitlines()))
        return result.err.replace(f"{file}:", "")

    return check

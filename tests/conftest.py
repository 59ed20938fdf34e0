import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

# Real key and mouse events need no screen, and must not land on the developer's desktop.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There the offscreen platform reads fonts from one folder, and warns if that does not exist.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parents[1] / "resources" / "fonts"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Qt has FreeType thicken small glyphs. The viewers that our PNGs are compared with do not.
os.environ["FREETYPE_PROPERTIES"] = "cff:darkening-parameters=500,0,1000,0,1667,0,2333,0"
# The tests read English, whatever the developer does.
os.environ["LANGUAGE"] = "en"

settings.register_profile("regviz", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("regviz")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test touches the developer's preferences, log or autosave copies."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("REGVIZ_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def course_data():
    """The folder of files that real courses hand out. Their licences keep them out of the project."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the course files are not beside the checkout")
    return folder

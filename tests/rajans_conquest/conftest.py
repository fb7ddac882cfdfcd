import pytest

from questbook import course
from questbook.checking.reference import reference_rules


@pytest.fixture(scope="session")
def rules():
    return reference_rules(course.chapter("rajans_conquest"))

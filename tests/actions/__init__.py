import pytest

pytest.register_assert_rewrite("tests.actions.oracle", "tests.actions.random_play")

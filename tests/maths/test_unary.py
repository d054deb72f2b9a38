import pytest

pytestmark = pytest.mark.slow

ORACLES = {
    "aclnnErf": lambda x: x.erf(),
}


@pytest.mark.parametrize("op", ORACLES)
def test_against_pytorch(op, against_torch):
    against_torch(op, ORACLES[op])

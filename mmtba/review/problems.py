"""What went wrong, in words that the trainer can act on."""

from mmtba.report.wording import Wording


class Problem(Exception):
    """Ends a request with the phrase `problem.<key>`."""

    def __init__(self, key: str, status: int = 400, **values: object) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values

    def told(self, say: Wording) -> str:
        return say(f"problem.{self.key}", **self.values)

"""The part that each column plays in the fit."""

from dataclasses import dataclass

from regviz.core.problem import TaskName

# Before the positive class, this names all the other classes, in any language.
ALL_BUT = "≠ "


@dataclass(frozen=True)
class ColumnRoles:
    """The indices, from 0, of the input columns and of the target column.

    With no `positive` class, the target is a number to predict. With a `positive` class but no `negative`
    one, all other classes are negative. The inputs that are also in `categorical` become indicators.
    `test_rows` holds a column and the category in it that marks the rows of the test set.
    """

    inputs: tuple[int, ...]
    target: int
    positive: str | None = None
    negative: str | None = None
    categorical: tuple[int, ...] = ()
    test_rows: tuple[int, str] | None = None

    @property
    def task(self) -> TaskName:
        return "regression" if self.positive is None else "classes"

    @property
    def numeric_columns(self) -> tuple[int, ...]:
        """The columns that are read as numbers."""
        inputs = tuple(index for index in self.inputs if index not in self.categorical)
        return (*inputs, self.target) if self.task == "regression" else inputs

    @property
    def class_names(self) -> tuple[str, str] | None:
        if self.positive is None:
            return None
        return self.positive, self.negative or ALL_BUT + self.positive

"""The options of the Compare panel."""

from regviz.scene.options import Option

SETTINGS = ("lambda", "budget", "degree", "penalty")
# This varies λ, or the degree if that shows overfitting and λ does not.
AUTOMATIC = "auto"
VARY = Option("compare.vary", AUTOMATIC, choices=(AUTOMATIC, *SETTINGS))
# Two to four values, such as "0, 1, 100". If it is empty, regviz chooses values that suit the scene.
VALUES = Option("compare.values", "")

"""The NumPy array types that all packages use in annotations: of floats, of indices and of Booleans."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

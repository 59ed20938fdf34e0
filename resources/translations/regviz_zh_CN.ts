<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>regviz</name>
    <message>
        <source>give both points and targets, or neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene holds at most {limit:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. `regviz fit` and `regviz render` need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve has no classes: leave out --label, --positive and --negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The panel {panel} needs two classes, not a curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The panel {panel} needs a curve: add --curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give FILE or --lesson, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step and --reveal need a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has the steps 1 to {last}, not {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test set: {note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The options for columns, classes and a test set need a table as FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene has two classes, so --curve does not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points must have the shape (N, 2), not {shape}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve&apos;s points must have the shape (N,), not {shape}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>targets must be all ±1 or all 0/1, but include {found}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no points to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all points are of one class, and a fit needs both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the targets are too large to square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degree must be a whole number from 0 to {most}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be a whole number, {least} or more, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off must list positions, from 0, among {count} weights, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>factors must be {count} finite numbers, each 0 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lams must be a list of one or more numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be a finite number, 0 or more, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be a number from 0 to 1, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be one of {known}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale must be minmax, none, or a finite (low, high) for each axis, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point {row} has a coordinate that is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} points need {count} targets, not the shape {shape}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must be an array of real numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monomials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legendre polynomials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give lambda or budget, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an L2 budget must be above 0, where the multiplier would be infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the values of lambda in lams, with no lam or budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve has no classes to get wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve takes the squared loss, not {loss}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the points are too large for degree {degree} on this scale: use minmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start must be an earlier Fit, not {kind}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folds} folds need {folds} points, but there are {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folds} folds need {needed} points of each class, but one class has only {fewest}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of other classes, left out: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene is from a newer regviz: format version {version}, not {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a regviz scene, or it is damaged: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene is damaged: “{field}” holds an impossible value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ARFF file has no @data line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: the attribute in &quot;{cell}&quot; cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} is not a sparse ARFF row of indices and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called &quot;{name}&quot;. Give the position instead: {positions}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column &quot;{name}&quot;. The columns are: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{problem} For a curve, give --curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the label with --label. Candidates: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} looks like a row number. Choose the coordinates with {options}. Candidates: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the coordinates with {options}. Candidates: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} holds only one class, {classes}. Two are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} holds {count} classes: {classes}. Choose two with --positive and --negative, or one against the rest with --positive alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} holds 3 classes: {classes}. Correct row {row}, or choose with --positive and --negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} has no class &quot;{name}&quot;. Its classes are: {classes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x and y of a curve must be two different columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two coordinates and the label must be three different columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has both an x and a y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has both coordinates and one of the chosen classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} holds no classes: a label is one of up to {limit} names or whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value {row} of long row {column}: &quot;{cell}&quot; cannot be read as one finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column {column}: &quot;{cell}&quot; could have decimals or thousands. Write the column with one decimal mark and no thousands marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column {column}: &quot;{cell}&quot; is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The red and the blue class must differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} holds no numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} opens a quotation mark that is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column holds classes beside two columns of numbers. The columns are: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns of numbers are needed. The columns are: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns of numbers and a label are needed. The columns are: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} has no label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: &quot;{cell}&quot; is not a LIBSVM pair of a new index and a value, such as 2:0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has {columns:,} columns; the limit is {limit:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table spans {rows:,} rows by {columns:,} columns; the limit is {limit:,} cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows {first} and {second} look like a curve, but have {xs:,} and {ys:,} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test set has {count} columns, but the training set has {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test set needs one column called &quot;{name}&quot;, as in the training set. It has: {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test set has classes that the training set lacks: {foreign}. Expected: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which columns and classes match those of the training set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows of numbers were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} has {count} values, but the table has {width} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an old xls workbook, or one with a password. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a workbook nor text in UTF-8, UTF-16, GBK or Windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged and cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive is not an xlsx workbook. Save the table as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unzipped, the workbook is larger than the limit of {limit} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sheet of the workbook has a table with two columns of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a comparison such as “zeros &gt;= 2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no number called “{name}”. There are: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{formula}” is not a formula that can be typeset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lesson “{name}”. There are: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson can be at most {limit} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a TOML file: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson is from a newer regviz: format version {version}, not {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {number}, {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {limit:,} characters fit on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task: a step has a question or a task, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer: there are only {count} choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point {number} must be {form}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame is [left, right, bottom, top], with left &lt; right and bottom &lt; top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe&apos;s angle must be a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no knob “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch a term on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} could not be written: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ = 1 for every term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ = q⁴ for order q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ = 1,000 for odd orders, 1 for even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noisy sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noisy cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legendre target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine, x in ±10,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlated features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One irrelevant feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window takes a belief, not factors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the Points panel to place points for a curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the Points panel to place red and blue points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now add a blue point: a boundary needs both colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now add a red point: a boundary needs both colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the projector mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1 share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>belief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalize the intercept b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count b in Ω like any weight, as some textbooks do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale x to [−1, 1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map the present training points to [−1, 1] on each axis. Off: u = x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DATA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REGULARIZE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the basis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a new sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise σ²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penalty strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>budget for Ω(w)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most C weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>λ must be 0, or from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With L2, C must be above 0: no finite λ holds every weight at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 counts weights, so C must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{typed}” is not a number. Try 0.01, 1e-4 or 1/236.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep the degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the Points panel, and every other panel follows. The Lessons menu has guided tours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each axis is mapped to u in [−1, 1], and lifted to polynomial terms. The score is f = b + Σ w·term. Red is predicted where f &gt; 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>λ and C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit minimises E + λ·Ω(w), or E with Ω(w) ≤ C. These are one problem: hold either number, and the other is solved for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint and contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region holds the weights that the budget allows. The optimum is where the lowest contour of the loss touches it. Drag the edge to set C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more than two weights, the others are held at the optimum. Click two tiles in the Feature lift panel to choose the axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune chooses λ. Train shows gradient descent. Generalize shows why it works. Bayes reads the penalty as a prior. The small buttons beside a title bring other panels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fit is optimal only if the solver has proved it. If it could not, or if there is no finite optimum, the panels say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or drop a table, or paste cells from a spreadsheet. A second file can be the test set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a panel&apos;s title to copy it, or to export it as PNG, SVG or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next control or plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place red, or blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the editor: move the cursor, or the selected points. With Shift, in small steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the editor: use the tool at the cursor. With Shift, the other colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the editor: select the next point, or the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the editor: select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a plot: zoom. Ctrl with an arrow key pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the contours: change the budget, or slide the probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the tiles: choose a term, put it on an axis, switch it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See and teach regularization. It works offline, and sends nothing anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python, Qt and PySide (LGPL 3), NumPy, SciPy and pyqtgraph. The fonts are subsets of Inter and Noto Sans CJK (SIL Open Font License).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none: a curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the columns and classes: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the test points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit is still being solved. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no fit to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a figure must end in .png, .svg or .pdf, unlike {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of a figure must be from {low} to {high} pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave is not working. Save your scene yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table, a scene or a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one file at a time. File &gt; Open a test set takes a second one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table to paste. Copy its cells from a spreadsheet first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work from {when} was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has changed, and this test set no longer suits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and choose &amp;columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;test set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export a figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;points…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the test po&amp;ints…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as P&amp;ython</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the &amp;formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;lip selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all p&amp;oints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;all points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the {place} panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Projector mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a &amp;handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add this scene as a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go on writing a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write a new lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit a copy of this lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About regviz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: {edit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: {edit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the logistic loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 counts weights and ignores their size, so no prior density stands behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The likelihood rises for ever and a flat prior does not stop it: there is no posterior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Gaussian prior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no weights for a prior to hold. Raise the degree, or switch a term on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hinge loss is not a likelihood: it is not minus the log of any probability of the labels. So this fit is not the mode of a posterior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exponential loss is not a likelihood: it is not minus the log of any probability of the labels. So this fit is not the mode of a posterior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it keeps rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its peak is out of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights exactly 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With λ = 0 the prior is flat, and nothing can be drawn from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode: the fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode: {zeros} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws: {zeros} of {count:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact, by rejection sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact, by direct sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact, from a Gaussian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hamiltonian Monte Carlo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the points nor a prior pin down every weight, so there is no posterior to draw from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sampler is still at work: these are not yet true draws from the posterior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sampler&apos;s chains did not come to agree, so these draws may misjudge the posterior&apos;s spread. A narrower prior or a lower degree helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} draws from the prior: what the model believes before it sees any point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has a flat prior cannot be drawn, and is held at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b has a flat prior, and is held at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} draws from the posterior: they spread where the points leave doubt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit is inexact, and may not be the mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mode is sparse, but no draw has a weight of exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prior, likelihood and posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laplace, L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian, L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the posterior alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prior width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance of the noise that the likelihood assumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of N = {count:,} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode = optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{shares} of the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contour through the mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flat, since λ = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian, σ = {width}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laplace, scale {width}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laplace × Gaussian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode at ({place})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fit is inexact: the solver could not prove that it is the posterior&apos;s mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With λ = 0 the prior is flat, so the posterior is just the likelihood.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The posterior&apos;s peak, its mode, is exactly the regularized optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add points: the prior keeps its width, so λ falls and the points count for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice: the other weights ({count}) are held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling in ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>films</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>λ of this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS error, in stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the gaps really hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate another table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap: true rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap: filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gaps are off by {error} stars; the least is {least}, at λ = {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factoring with Gaussian priors is not convex: this is a local optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not convex, and the search has not quite reached a local optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A product of weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>u, first weight of f = u·v·x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v, second weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valley of equal loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretch k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal u² + v²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced: |u| = |v| costs u² + v² = {least}, the least in the valley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The problem is not convex: the mirror image is just as good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every point of the valley has the same loss. The diamond&apos;s u² + v² is {cost}; L2 picks the balanced point, where it is only {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local optimum: u = v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its mirror image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also draw the same model fitted with no penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unregularized ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>margin, f = ±1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>support point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no finite optimum, so this is the L2 fit at λ = 1e−12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fit is inexact: the solver could not prove it optimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the support points ({count:,}) hold it in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does clearly worse on the test points, a sign of overfitting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean squared error is {loss}, and the largest weight {largest}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boundary gets {mistakes:,} of {count:,} training points wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boundary gets all {count:,} training points right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off by {residual}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KKT conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Lagrange multiplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 counts the weights that are not 0. A count has no gradient, so subsets are searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget C = {budget}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown {spent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others {spent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>effective dimension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow dots: inexact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overfitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>underfitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all terms: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>augmented (or structural) E + λΩ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No λ is in force: click the chart to set one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near λ = {lam} the {terms} terms act like {dimension}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E + λΩ never falls as λ grows, so it chooses w, never λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E + λΩ never falls as λ grows, so it chooses w, never λ: new points are best served at λ = {lam}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise and λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deterministic noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This experiment adds noise to curves, and watches the best λ move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 at degree {degree}, on {count:,} random Legendre targets with {points} points each. Diamonds: best λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no noise the best λ is {calm}. Random errors (σ² = {variance}) move it to {noisy}, and a target too wiggly for the model (order Q = {order}) to {wiggly}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to a noisy sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected: integrated against the true curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected: on {count:,} fresh points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No generator: training points are held out, in {folds} folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No generator, and too few points to hold any out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted to {used:,} of the {count:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three risks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empirical and expected risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structural risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit every degree with the present penalty, instead of with none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above 100%: says nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VC term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N ≤ h: no bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empirical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>structural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best possible, {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow dots: no finite optimum, or inexact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} has an empirical risk of {empirical}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} errs {empirical} on its own points and {expected} on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} underfits: it errs {empirical} on its own points and {expected} on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} overfits: it errs {empirical} on its own points but {expected} on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} is in the good range: it errs {empirical} on its own points, {expected} on new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The VC bound is about error rates, so a curve has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With h = {h} the {sure} bound is {bound}; a VC term of {term} needs {count:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number of points would give a bound below 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With h = {h} there is no bound: one below 100% needs {count:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With h = {h} the bound of {bound} says nothing: one below 100% needs {count:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shattering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the points with {count} new ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labellings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labellings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shattering tries every way to colour a few points red and blue. It takes 1 to {most} points in the plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with 3 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} of {total:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula: 2·Σ C({less}, k) over k &lt; {h} = {allowed:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VC dimension h = {h}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a separating boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all labellings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying each of the {total:,} labellings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line separates {works:,} of the {total:,} labellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree {degree} separates {works:,} of the {total:,} labellings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another {count:,} are too close to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shatters these points, as it can up to its VC dimension h = {h}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is below the formula: the points are in a special position, such as three in line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {count} points can be shattered: its VC dimension is h = {h}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disagreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few other samples have been fitted to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} fits, each to {size:,} fresh points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} fits, each to a resample of your points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stray about {scatter} from their average: that is variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of them disagree on {scatter} of points: that is variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise λ and watch how it changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finite optimum, or inexact: {count} of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting the error into bias and variance needs a known true curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over {count} fresh samples of {size:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact fits: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is least at λ = {lam}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise, bias² and variance add up to the expected error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At λ = {lam}: noise {noise} + bias² {bias} + variance {variance} = expected error {expected}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other points of the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the contours of E + λΩ instead of those of E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a better pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights appear here once there is a fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no weights to constrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the degree in the Feature lift panel, or switch a term on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more than two weights, the line of “{trail}” is only a shadow on this slice: the contours hold the other weights at the optimum, and it does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best with the others held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>touching contour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contours of E + λΩ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contours of E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region (drag it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fan of λ∇Ω</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours, not the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−∂E (subgradient)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loss keeps falling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {count} of these not 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{bound}, radius {radius}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice, with the other weights held ({count}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice: the other weights ({count}) are held, and use {others} of C = {budget}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finite optimum: the loss keeps falling as the weights grow. A penalty with λ &gt; 0 stops them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact: so large a budget needs λ below 1e−12. This is the fit at that λ; try a smaller C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact: there are too many subsets to try them all. This is the best one found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact: the solver did not reach its tolerance. Try a larger λ, a lower degree, or scaling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no penalty, the fit sits at the least loss. Choose L1 or L2 to give it a budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget is not used up: the least loss lies inside the region, so λ = 0. Drag the edge in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With λ = 0 nothing pulls the fit from the least loss. Drag the edge in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contours of E + λΩ circle the same point: the penalty λ and the budget C give one answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 lets every weight shown take any value, so the fit sits at the least loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 allows one of the two, so the region is the axes. It is not convex, and has no multiplier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 allows none of the weights shown, so the region is a single point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every weight shown is exactly 0, so the region is a single point and −∇E lies inside its fan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one weight the region is an interval. At its end, −∇E and −λ∇Ω cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contour touches where −∇E and −λ∇Ω cancel. With no corners, weights only shrink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contour touches a side, so neither weight is 0. Drag the edge in to reach a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−∇E is inside the corner&apos;s fan: |∂E/∂{weight}| = {push} ≤ {bound} = {lam}, so {weight} stays exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here {along} of −∇E runs along the edge. No λ can cancel that: slide on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here −∇E points into the region, so the edge is not what holds the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing runs along the edge here, but λ = {lam} leaves {rest} over: stretch until they cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At λ = {lam} the two arrows cancel. That stretch is the Lagrange multiplier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… {count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terms appear here once there is a fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree 0 has no weights, only b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 weight, exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} weights, {zeros} of them exactly 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} weights, none of them 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms switched off: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those left on separate the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With b, that is enough to pass through every point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the points are separable at this degree is too close to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking whether the points are separable…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are separable at this degree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are not separable here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are not separable at any degree up to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not separable up to degree {low}; above that it is too close to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separable from degree {least} on; just below that it is too close to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not separable here, but from degree {least} on, and perhaps sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are separable at this degree, and at no lower one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are separable here, as they are from degree {least} on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are not separable here, only from degree {least} on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the window with this panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop or resume the computation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add and drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left click adds {left}, right click {right}. Drag a point to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the left button to spray {left}, or the right to spray {right}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush over points to erase them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or brush over points to flip their colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box round points, then drag them or press Delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms, and the middle button pans, with any tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place this colour with the left button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the test points. No fit sees them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New points become test points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here to add points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{reds:,} red and {blues:,} blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class {red}: {reds:,}. Class {blue}: {blues:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: {count:,}. Drag them, or press Delete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point at (x, y). Drag a point to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>try λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide to the optimum, then stretch λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} {place}, for testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score f = {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P({red}) = {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log-odds f = {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss = {loss}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P({red})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b, the intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{weight}, weight of {term}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms and their weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to put it on an axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched off. Click to switch it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click to switch it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed frequency against predicted probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test points, and how many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs test points. Choose a preset, or place some in the Points panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P({red}) that the optimum predicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share that is {red}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {count:,} test points it is {confidence} sure on average, and right {accuracy} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too sure of itself, as a fit with large weights is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too timid, as a fit with small weights is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two agree, within chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit at this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary in training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the fit at the early stop beside the L2 fit whose weights are as large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early stop and L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve in training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descent diverges, and is cut off at step {step:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An early stop needs held-out points. Switch on Validate, or add more points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>early stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descent starts at w = 0 and learns from all {count:,} training points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descent starts at w = 0 and learns from {count:,} training points. Another {held:,} are held out to judge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descent uses a sample of the {total:,} training points: it learns from {count:,} and holds out {held:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping at step {step:,} keeps Σw² as small as L2 does at λ = {lam}. Their validation losses are {stopped} and {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L2 fit is inexact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This descent has a penalty too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses and the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss of each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss of each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>margin y·f at the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss of one point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0/1 (a mistake)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points left of 0 are wrong: {count:,} of {total:,}. The 0/1 loss has no slope, so training descends the bold line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the scale, drawn at its edge: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss f − y at the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squared loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve passes through every training point, so none of them costs anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the miss costs four times as much. The worst point misses by {miss}, and makes {share} of the whole loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds and log loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability against log-odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log-odds f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log loss against probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss if {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probe (drag it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-odds {score} means odds of {odds} to 1, so P({red}) = {chance}. That costs {if_red} if the point is {red}, and {if_blue} if it is {blue}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points beyond ±{reach} are drawn there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 counts weights. A count has no slope, so gradient descent cannot follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use L1 instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>downhill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each descent ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runaway weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the weights against the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss against the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each training point a feature that is 1 at that point and 0 everywhere else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feature for each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>λ of the L2 run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no penalty, stopped at step {step:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2, λ = {lam}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no penalty, no extra features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size ‖w‖</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training loss E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample: {used:,} of {total:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are separable, so larger weights always lower the loss: ‖w‖ grows without end, and the loss never reaches 0. L2 cures it, and so does stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss has no least value here, so ‖w‖ grows without end. L2 cures it, and so does stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too close to call whether ‖w‖ has a limit here. L2 gives it one, and so does stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These points are not separable, so even with no penalty ‖w‖ has a limit, {limit}. Raise the degree or lower the noise to see it run away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loss always has a least value: with no penalty, at ‖w‖ = {limit}. L2 keeps the weights smaller, and so does stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its own feature each point can be memorised: training goes from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a new point all those features are 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At new points those features are all 0: the test goes from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn: {count:,} of {total:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve has no classes, so it gives no probabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loss gives scores, but no probabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss against the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a quarter of the training points out of the descent, to see when to stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to step 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a learning rate that is safe for these points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training: {count:,} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation: {count:,} held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate η = {rate} is too large: steps overshoot by more and more, and the descent diverges. Lower the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate η = {rate} is too large: steps overshoot, so the loss bounces and does not settle. Lower the rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step decays a weight, moves it downhill and pulls it towards 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each step L1 pulls the weight {pull} towards 0, never past it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step multiplies the weight by {share}: L2 is weight decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no penalty, each step only follows a subgradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no penalty, each step only goes downhill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points are held out, so nothing says when to stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss is least at step {step:,}: stop there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss has not turned up by step {step:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descent over the contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plane of contours needs two weights, and this model has fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use two weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These contours are inexact: the solver could not prove where their lowest point is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is a shadow: {count} other weights move too, but the contours hold them at the optimum for the points that the descent learns from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is a shadow: {count} other weights move too, but the contours hold them at the descent&apos;s best step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps cross the contours downhill, and shorten as the slope flattens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps are too long: each jumps across the valley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These contours have no lowest point, so the descent never arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contours take b at its best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no weights for the penalty to act on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>λ ≥ {least}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least λ shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree and λ together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penalty strength λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the least cross-validated score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degree ≤ {degree}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest degree shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With L0, every cell of this map would be a search through subsets for each fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the degree and λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off the map: degree {degree}, λ = {lam}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is cross-validated at one degree and one λ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation is best at degree {degree} and λ = {lam}, with {score}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map ends early: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses a sample of {points:,} of the {count:,} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to choose both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal the folds again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving out each point in turn is offered for up to {most} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {count} folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few points to cross-validate: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight (log scale away from 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>budget C (log scale away from 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now (drag it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enters (first {count} only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a weight enters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No penalty is on. Click the path to fit with {penalty}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights kept: {kept} of {count}. L0 chooses afresh for each C, so a weight can come and go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As λ grows, L2 shrinks the weights towards 0 together, but drops none. The largest is now {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As λ falls, weights leave 0 in turn: {kept} of {count} have now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next is {term}, at λ = {lam} and C = {budget}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits here with no proved, finite optimum: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price of the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best loss against the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best loss E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least Lagrangian against λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multiplier λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least of E + λ·(Ω − C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fit has no proved, finite optimum, so its price is only a guide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no penalty there is no budget to put a price on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>budget C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slope {slope}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tangent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least Lagrangian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L0 counts whole weights, so the best loss falls in steps: it has no slope, and no λ is its price.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget is not used up, so more of it is worth nothing: the tangent is flat, and the least Lagrangian peaks at λ = 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each weight costs λ = {lam}. No count of weights lies below the line of slope −λ, so this count is the best buy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More budget would lower the loss by up to λ = {lam} a unit: λ is its price. For C = {budget} the least Lagrangian peaks at that λ, and there equals the loss, {loss}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes and shares of the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram of the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight (the middle bar is exactly 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares of the penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of Ω</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this penalty, strength and degree to compare with. It follows the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now: {fit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned: {fit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no penalty, degree {degree}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{penalty}, {strength}, degree {degree}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every penalised weight is exactly 0, so the penalty is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{term} pays the most: {part} of the {penalty} penalty Ω = {total}, or {share}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights at exactly 0: {zeros} of {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pinned fit has no proved, finite optimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights at exactly 0: {zeros} now and {pinned} in the pinned fit, where the largest share is {share}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the simplest model within one standard error of the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one SE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation ± standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one SE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of {count} folds is held out in turn, and the rest are fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No held-out loss here is finite, so there is nothing to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation is best at {best}, with {score}; the simplest model within one standard error is at {simplest}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best is at the edge, so a better one may lie beyond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test points take no part in the choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights at 0: {zeros} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss E = {loss}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train error {rate}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test loss {loss}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test error {rate}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finite optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Non-zero weights: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact: the search did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inexact: λ = {lam}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget used up: λ = {lam}, C = {budget}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget not used up: λ = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No penalty: λ = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or three sentences. {example} is a live number, and **this** is bold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this scene for the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson that you are writing is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: {answer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: {answer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite. The answer: {answer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to this step (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11 leaves the projector mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong, but your points are safe. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generalize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

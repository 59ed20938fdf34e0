<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>regviz</name>
    <message>
        <source>give both points and targets, or neither</source>
        <translation>points 和 targets 须同时给出，或都不给</translation>
    </message>
    <message>
        <source>A scene holds at most {limit:,} points.</source>
        <translation>一个场景最多容纳 {limit:,} 个点。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. `regviz fit` and `regviz render` need none.</source>
        <translation>没有可用来打开窗口的显示器。`regviz fit` 和 `regviz render` 不需要显示器。</translation>
    </message>
    <message>
        <source>regviz was started with wrong arguments: {cause}</source>
        <translation>启动 regviz 的参数有误：{cause}</translation>
    </message>
    <message>
        <source>--compare takes lambda=, budget=, degree= or penalty=, as in lambda=0,1,100.</source>
        <translation>--compare 接受 lambda=、budget=、degree= 或 penalty=，例如 lambda=0,1,100。</translation>
    </message>
    <message>
        <source>To compare penalties, also give --lambda or --budget.</source>
        <translation>要对比惩罚，还需给出 --lambda 或 --budget。</translation>
    </message>
    <message>
        <source>{source} does not scale the inputs. For the same fit, add --scale none.</source>
        <translation>{source} 不缩放输入。要得到同样的拟合，请加上 --scale none。</translation>
    </message>
    <message>
        <source>{source} penalizes the intercept. For the same fit, add --penalize-intercept.</source>
        <translation>{source} 会惩罚截距。要得到同样的拟合，请加上 --penalize-intercept。</translation>
    </message>
    <message>
        <source>The name of the marks must end in .csv, unlike {name}.</source>
        <translation>成绩表的文件名须以 .csv 结尾，{name} 不符合。</translation>
    </message>
    <message>
        <source>Give only one of --test, --test-rows and --split.</source>
        <translation>--test、--test-rows 和 --split 只能给出一个。</translation>
    </message>
    <message>
        <source>--split-seed needs --split.</source>
        <translation>--split-seed 需要与 --split 一起使用。</translation>
    </message>
    <message>
        <source>The sheet &quot;{sheet}&quot; was read. Choose another with {option}: {others}.</source>
        <translation>已读取工作表“{sheet}”。可用 {option} 选择其他工作表：{others}。</translation>
    </message>
    <message>
        <source>--frames needs --sweep.</source>
        <translation>--frames 需要与 --sweep 一起使用。</translation>
    </message>
    <message>
        <source>Give --compare or --panel, not both.</source>
        <translation>--compare 和 --panel 只能给出一个。</translation>
    </message>
    <message>
        <source>The panel {panel} cannot show a table of many columns.</source>
        <translation>面板 {panel} 不能显示多列的表格。</translation>
    </message>
    <message>
        <source>The panel {panel} needs two classes, not a curve.</source>
        <translation>面板 {panel} 需要两类数据，不适用于曲线。</translation>
    </message>
    <message>
        <source>The panel {panel} needs a curve: add --curve.</source>
        <translation>面板 {panel} 需要曲线：请加上 --curve。</translation>
    </message>
    <message>
        <source>Give FILE or --lesson, not both.</source>
        <translation>FILE 和 --lesson 只能给出一个。</translation>
    </message>
    <message>
        <source>--step and --reveal need a lesson.</source>
        <translation>--step 和 --reveal 只能用于课程。</translation>
    </message>
    <message>
        <source>--no-answers needs a lesson.</source>
        <translation>--no-answers 需要一份课程。</translation>
    </message>
    <message>
        <source>This lesson has the steps 1 to {last}, not {number}.</source>
        <translation>本课只有第 1 至 {last} 步，没有第 {number} 步。</translation>
    </message>
    <message>
        <source>The options for reading a table and its test set need a table as FILE.</source>
        <translation>读取表格及其测试集的选项要求 FILE 是表格。</translation>
    </message>
    <message>
        <source>This scene has two classes, so --curve does not apply.</source>
        <translation>此场景是二分类，--curve 不适用。</translation>
    </message>
    <message>
        <source>points must have the shape {expected}, not {shape}</source>
        <translation>points 的形状必须是 {expected}，而不是 {shape}</translation>
    </message>
    <message>
        <source>targets must be all ±1 or all 0/1, but include {found}. To predict a number, give task=&quot;regression&quot;</source>
        <translation>targets 必须全是 ±1 或全是 0/1，但其中有 {found}。要预测数值，请给出 task=&quot;regression&quot;</translation>
    </message>
    <message>
        <source>there are no points to fit</source>
        <translation>没有可拟合的点</translation>
    </message>
    <message>
        <source>all points are of one class, and a fit needs both</source>
        <translation>所有点都属于同一类，而拟合需要两类</translation>
    </message>
    <message>
        <source>the targets are too large to square</source>
        <translation>目标值太大，无法求平方</translation>
    </message>
    <message>
        <source>degree must be a whole number from 0 to {most}, not {value}</source>
        <translation>次数必须是 0 到 {most} 的整数，而不是 {value}</translation>
    </message>
    <message>
        <source>{name} must be a whole number, {least} or more, not {value}</source>
        <translation>{name} 必须是不小于 {least} 的整数，而不是 {value}</translation>
    </message>
    <message>
        <source>off must list positions, from 0, among {count} weights, not {value}</source>
        <translation>off 必须列出 {count} 个权重中的位置（从 0 起），而不是 {value}</translation>
    </message>
    <message>
        <source>factors must be {count} finite numbers, each 0 or more</source>
        <translation>factors 必须是 {count} 个非负的有限数</translation>
    </message>
    <message>
        <source>lams must be a list of one or more numbers</source>
        <translation>lams 必须是至少含一个数的列表</translation>
    </message>
    <message>
        <source>{name} must be a finite number, 0 or more, not {value}</source>
        <translation>{name} 必须是非负的有限数，而不是 {value}</translation>
    </message>
    <message>
        <source>{name} must be a number from 0 to 1, not {value}</source>
        <translation>{name} 必须是 0 到 1 之间的数，而不是 {value}</translation>
    </message>
    <message>
        <source>{name} must be True or False, not {value}</source>
        <translation>{name} 必须是 True 或 False，而不是 {value}</translation>
    </message>
    <message>
        <source>{name} must be one of {known}, not {value}</source>
        <translation>{name} 必须是 {known} 之一，而不是 {value}</translation>
    </message>
    <message>
        <source>scale must be minmax, standard, none, or a finite (low, high) for each input, not {value}</source>
        <translation>scale 必须是 minmax、standard、none，或每个输入一对有限的 (low, high)，而不是 {value}</translation>
    </message>
    <message>
        <source>point {row} has a coordinate that is not a finite number</source>
        <translation>第 {row} 个点的坐标不是有限数</translation>
    </message>
    <message>
        <source>{count} points need {count} targets, not the shape {shape}</source>
        <translation>{count} 个点需要 {count} 个目标值，而给出的形状是 {shape}</translation>
    </message>
    <message>
        <source>{name} has masked entries: leave them out, or fill them in</source>
        <translation>{name} 含有被掩码的元素：请先去掉或填补它们</translation>
    </message>
    <message>
        <source>{name} must be an array of real numbers</source>
        <translation>{name} 必须是实数数组</translation>
    </message>
    <message>
        <source>There is no input: a column of text needs two categories or more.</source>
        <translation>没有可用的输入：文本列至少要有两个取值。</translation>
    </message>
    <message>
        <source>Column {column} has {count:,} categories; the limit is {limit}. Leave it out.</source>
        <translation>列 {column} 有 {count:,} 个取值，上限是 {limit}。请不要选用它。</translation>
    </message>
    <message>
        <source>The model would have {terms:,} terms; the limit is {limit:,}. Use fewer columns or a lower degree.</source>
        <translation>模型将有 {terms:,} 项，上限是 {limit:,}。请减少列数或降低次数。</translation>
    </message>
    <message>
        <source>{rows:,} rows by {terms:,} terms are more than the limit of {limit:,} cells. Use fewer rows, fewer columns or a lower degree.</source>
        <translation>{rows:,} 行乘 {terms:,} 项超过了 {limit:,} 个单元格的上限。请减少行数、列数或降低次数。</translation>
    </message>
    <message>
        <source>Monomials</source>
        <translation>单项式</translation>
    </message>
    <message>
        <source>Legendre polynomials</source>
        <translation>勒让德多项式</translation>
    </message>
    <message>
        <source>give lambda or budget, not both</source>
        <translation>lambda 和 budget 只能给出一个</translation>
    </message>
    <message>
        <source>an L2 budget must be above 0, where the multiplier would be infinite</source>
        <translation>L2 的约束上限必须大于 0，否则乘子为无穷大</translation>
    </message>
    <message>
        <source>the points have no column {column}</source>
        <translation>这些点没有列 {column}</translation>
    </message>
    <message>
        <source>a data frame needs one or more columns, each with a name of its own</source>
        <translation>数据框至少要有一列，且各列不能重名</translation>
    </message>
    <message>
        <source>names must be a list with one text for each column</source>
        <translation>names 必须是列表，每列对应一个文本</translation>
    </message>
    <message>
        <source>{expected} columns need {expected} names, not {count}</source>
        <translation>{expected} 列需要 {expected} 个名称，而不是 {count} 个</translation>
    </message>
    <message>
        <source>Column {column} has the category &quot;{name}&quot;, which the training set lacks.</source>
        <translation>列 {column} 有取值“{name}”，而训练集中没有。</translation>
    </message>
    <message>
        <source>column {column} must hold real numbers or text</source>
        <translation>列 {column} 必须是实数或文本</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: &quot;{cell}&quot; is not a finite number.</source>
        <translation>第 {row} 行，列 {column}：“{cell}”不是有限数。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: the value is missing.</source>
        <translation>第 {row} 行，列 {column}：缺少值。</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数损失</translation>
    </message>
    <message>
        <source>give the values of lambda in lams, with no lam or budget</source>
        <translation>请用 lams 给出 lambda 的取值，不要再给 lam 或 budget</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation>弹性网络</translation>
    </message>
    <message>
        <source>L0</source>
        <translation>L0</translation>
    </message>
    <message>
        <source>start must be an earlier Fit, not {kind}</source>
        <translation>start 必须是先前得到的 Fit，而不是 {kind}</translation>
    </message>
    <message>
        <source>regression takes the squared loss, not {loss}</source>
        <translation>回归只能用平方损失，而不是 {loss}</translation>
    </message>
    <message>
        <source>the points are too large for degree {degree} on this scale: use minmax</source>
        <translation>在此尺度下坐标太大，无法升到 {degree} 次：请用 minmax</translation>
    </message>
    <message>
        <source>a curve has no classes to get wrong</source>
        <translation>曲线没有类别，也就没有错分</translation>
    </message>
    <message>
        <source>{folds} folds need {folds} points, but there are {count}</source>
        <translation>{folds} 折需要 {folds} 个点，但只有 {count} 个</translation>
    </message>
    <message>
        <source>{folds} folds need {needed} points of each class, but one class has only {fewest}</source>
        <translation>{folds} 折需要每类 {needed} 个点，但有一类只有 {fewest} 个</translation>
    </message>
    <message>
        <source>Test set: {note}</source>
        <translation>测试集：{note}</translation>
    </message>
    <message>
        <source>This scene is from a newer regviz: format version {version}, not {known}.</source>
        <translation>此场景来自更新的 regviz：格式版本是 {version}，而不是 {known}。</translation>
    </message>
    <message>
        <source>This scene is damaged: it nests lists or objects far beyond the format&apos;s {limit} levels.</source>
        <translation>场景已损坏：其中列表或对象的嵌套远远超过了该格式的 {limit} 层。</translation>
    </message>
    <message>
        <source>This is not a regviz scene, or it is damaged: {cause}</source>
        <translation>这不是 regviz 场景，或文件已损坏：{cause}</translation>
    </message>
    <message>
        <source>This scene is damaged: “{field}” holds an impossible value.</source>
        <translation>此场景已损坏：“{field}”的取值无效。</translation>
    </message>
    <message>
        <source>{question} Give --header yes or --header no.</source>
        <translation>{question}请指定 --header yes 或 --header no。</translation>
    </message>
    <message>
        <source>{question} Name the decimal mark with --decimal . or --decimal &quot;,&quot;</source>
        <translation>{question}请用 --decimal . 或 --decimal &quot;,&quot; 指定小数点。</translation>
    </message>
    <message>
        <source>{question} Give --dates dmy, --dates mdy or --dates ymd.</source>
        <translation>{question}请指定 --dates dmy、--dates mdy 或 --dates ymd。</translation>
    </message>
    <message>
        <source>A curve has no classes: leave out --label, --positive and --negative.</source>
        <translation>曲线没有类别：请去掉 --label、--positive 和 --negative。</translation>
    </message>
    <message>
        <source>Give the inputs with --columns, or with --x and --y, but not both.</source>
        <translation>请用 --columns 或用 --x 和 --y 给出输入，不能同时使用。</translation>
    </message>
    <message>
        <source>A curve has one input, --x. Give the number to predict as --target or as --y.</source>
        <translation>曲线只有一个输入 --x。要预测的数值请用 --target 或 --y 之一指定。</translation>
    </message>
    <message>
        <source>{problem} For a curve, give --curve or --target.</source>
        <translation>{problem}若要拟合曲线，请指定 --curve 或 --target。</translation>
    </message>
    <message>
        <source>No column is left as an input.</source>
        <translation>没有剩下可作输入的列。</translation>
    </message>
    <message>
        <source>Choose the classes with --label, or a number to predict with --target. The columns are: {columns}.</source>
        <translation>请用 --label 选择类别，或用 --target 选择要预测的数值。各列是：{columns}。</translation>
    </message>
    <message>
        <source>--test-rows takes a column and a value, such as train=F.</source>
        <translation>--test-rows 需要一列和一个值，例如 train=F。</translation>
    </message>
    <message>
        <source>Several columns are called &quot;{name}&quot;. Give the position instead: {positions}.</source>
        <translation>有多列都叫“{name}”。请改用位置指定：{positions}。</translation>
    </message>
    <message>
        <source>There is no column &quot;{name}&quot;. The columns are: {columns}.</source>
        <translation>没有名为“{name}”的列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>Choose the label with --label. Candidates: {columns}.</source>
        <translation>请用 --label 选择标签列。候选：{columns}。</translation>
    </message>
    <message>
        <source>Choose the coordinates with {options}. Candidates: {columns}.</source>
        <translation>请用 {options} 选择坐标列。候选：{columns}。</translation>
    </message>
    <message>
        <source>{advice} To use many inputs, give --columns.</source>
        <translation>{advice}要使用多个输入，请给出 --columns。</translation>
    </message>
    <message>
        <source>Column {column} looks like a row number. {advice}</source>
        <translation>列 {column} 像是行号。{advice}</translation>
    </message>
    <message>
        <source>Column {column} holds only one class, {classes}. Two are needed.</source>
        <translation>列 {column} 只有一个类别 {classes}，但需要两个。</translation>
    </message>
    <message>
        <source>Column {column} holds 3 classes: {classes}. Correct row {row}, or choose with --positive and --negative.</source>
        <translation>列 {column} 有 3 个类别：{classes}。请更正第 {row} 行，或用 --positive 和 --negative 选择。</translation>
    </message>
    <message>
        <source>Column {column} holds {count} classes: {classes}. Choose two with --positive and --negative, or one against the rest with --positive alone.</source>
        <translation>列 {column} 有 {count} 个类别：{classes}。请用 --positive 和 --negative 选出两类，或只用 --positive 做一对其余。</translation>
    </message>
    <message>
        <source>Column {column} has no class &quot;{name}&quot;. Its classes are: {classes}.</source>
        <translation>列 {column} 没有类别“{name}”。现有的类别：{classes}。</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {count:,} (row {rows}).</source>
        <translation>因缺失值而略去 {count:,} 行（第 {rows} 行）。</translation>
    </message>
    <message>
        <source>Rows of other classes, left out: {count:,} (row {rows}).</source>
        <translation>略去其他类别的 {count:,} 行（第 {rows} 行）。</translation>
    </message>
    <message>
        <source>Titles, comments, notes or totals, left out: {count:,} (row {rows}).</source>
        <translation>略去标题、注释、备注或合计 {count:,} 行（第 {rows} 行）。</translation>
    </message>
    <message>
        <source>No row has a value in all of the chosen columns.</source>
        <translation>没有一行在所选各列中都有值。</translation>
    </message>
    <message>
        <source>No row has both an x and a y.</source>
        <translation>没有哪一行同时有 x 和 y。</translation>
    </message>
    <message>
        <source>No row has both coordinates and one of the chosen classes.</source>
        <translation>没有哪一行既有两个坐标，又属于所选类别。</translation>
    </message>
    <message>
        <source>No row in use has &quot;{name}&quot; in column {column}. Its values are: {values}.</source>
        <translation>所用各行的列 {column} 中都没有“{name}”。它的取值有：{values}。</translation>
    </message>
    <message>
        <source>Every row has &quot;{name}&quot; in column {column}, so none is left to train on.</source>
        <translation>每一行的列 {column} 都是“{name}”，没有剩下可训练的行。</translation>
    </message>
    <message>
        <source>Column {column} holds no classes: a label is one of up to {limit} names or whole numbers.</source>
        <translation>列 {column} 不是类别列：标签应为名称或整数，且不超过 {limit} 种。</translation>
    </message>
    <message>
        <source>Column {column} holds no numbers.</source>
        <translation>列 {column} 中没有数值。</translation>
    </message>
    <message>
        <source>The column that marks the test rows cannot also be an input or the target.</source>
        <translation>标记测试行的列不能同时作为输入或目标。</translation>
    </message>
    <message>
        <source>The inputs and the target must all be different columns.</source>
        <translation>各输入和目标必须是不同的列。</translation>
    </message>
    <message>
        <source>The x and y of a curve must be two different columns.</source>
        <translation>曲线的 x 和 y 必须是不同的两列。</translation>
    </message>
    <message>
        <source>The two coordinates and the label must be three different columns.</source>
        <translation>两个坐标和标签必须是不同的三列。</translation>
    </message>
    <message>
        <source>The red and the blue class must differ.</source>
        <translation>红色和蓝色必须是不同的类别。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: &quot;{cell}&quot; is beyond the limit of ±{limit:g}.</source>
        <translation>第 {row} 行，{column} 列：“{cell}”超出了 ±{limit:g} 的上限。</translation>
    </message>
    <message>
        <source>Value {row} of long row {column}: &quot;{cell}&quot; cannot be read as one finite number.</source>
        <translation>长行 {column} 的第 {row} 个值：“{cell}”无法读作一个有限数。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: &quot;{cell}&quot; is not a date or time like the others.</source>
        <translation>第 {row} 行，列 {column}：“{cell}”不是与其他行一致的日期或时间。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: &quot;{cell}&quot; is not a number in {unit}.</source>
        <translation>第 {row} 行，列 {column}：“{cell}”不是以 {unit} 为单位的数值。</translation>
    </message>
    <message>
        <source>In &quot;{cell}&quot;, it is not clear which is the day and the month.</source>
        <translation>无法确定“{cell}”中哪个是日、哪个是月。</translation>
    </message>
    <message>
        <source>The ARFF file has no @data line.</source>
        <translation>ARFF 文件缺少 @data 行。</translation>
    </message>
    <message>
        <source>Row {row}: the attribute in &quot;{cell}&quot; cannot be read.</source>
        <translation>第 {row} 行：无法读取“{cell}”中的属性。</translation>
    </message>
    <message>
        <source>Row {row} is not a sparse ARFF row of indices and values.</source>
        <translation>第 {row} 行不是由索引和值组成的 ARFF 稀疏行。</translation>
    </message>
    <message>
        <source>The file holds pickled Python objects, which could run code. Save plain arrays.</source>
        <translation>文件含有 pickle 序列化的 Python 对象，可能会执行代码。请保存为普通数组。</translation>
    </message>
    <message>
        <source>The file holds no arrays of one or two dimensions that form two columns.</source>
        <translation>文件中没有能组成两列的一维或二维数组。</translation>
    </message>
    <message>
        <source>Row {row} opens a quotation mark that is not closed.</source>
        <translation>第 {row} 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>Row {row} has no label.</source>
        <translation>第 {row} 行没有标签。</translation>
    </message>
    <message>
        <source>Row {row}: &quot;{cell}&quot; is not a LIBSVM pair of a new index and a value, such as 2:0.5.</source>
        <translation>第 {row} 行：“{cell}”不是由新索引和值组成的 LIBSVM 数对（如 2:0.5）。</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a compressed archive</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>a Python pickle, which could run code</source>
        <translation>Python pickle 文件，可能会执行代码</translation>
    </message>
    <message>
        <source>a MATLAB 7.3 file (one saved with -v7 can be read)</source>
        <translation>MATLAB 7.3 文件（用 -v7 保存即可读取）</translation>
    </message>
    <message>
        <source>an HDF5 file</source>
        <translation>HDF5 文件</translation>
    </message>
    <message>
        <source>a Parquet or Arrow file</source>
        <translation>Parquet 或 Arrow 文件</translation>
    </message>
    <message>
        <source>a SQLite database</source>
        <translation>SQLite 数据库</translation>
    </message>
    <message>
        <source>a data file of R, SPSS, Stata or SAS</source>
        <translation>R、SPSS、Stata 或 SAS 的数据文件</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON 文本</translation>
    </message>
    <message>
        <source>a web page or XML</source>
        <translation>网页或 XML</translation>
    </message>
    <message>
        <source>a rich text document</source>
        <translation>富文本文档</translation>
    </message>
    <message>
        <source>a Git LFS pointer to a file that was not downloaded</source>
        <translation>Git LFS 指针，它指向的文件尚未下载</translation>
    </message>
    <message>
        <source>Octave text (a file saved with -v7 can be read)</source>
        <translation>Octave 文本（用 -v7 保存即可读取）</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>程序代码</translation>
    </message>
    <message>
        <source>binary data</source>
        <translation>二进制数据</translation>
    </message>
    <message>
        <source>This is {kind}. regviz reads tables in text, workbooks and arrays.</source>
        <translation>此文件是{kind}。regviz 可读取文本、工作簿和数组中的表格。</translation>
    </message>
    <message>
        <source>The file is not text in this encoding.</source>
        <translation>文件不是这种编码的文本。</translation>
    </message>
    <message>
        <source>This is neither a workbook nor text in UTF-8, UTF-16, GBK or Windows-1252.</source>
        <translation>这既不是工作簿，也不是 UTF-8、UTF-16、GBK 或 Windows-1252 编码的文本。</translation>
    </message>
    <message>
        <source>an Office document</source>
        <translation>Office 文档</translation>
    </message>
    <message>
        <source>This workbook has a password. Save a copy without one.</source>
        <translation>此工作簿设有密码。请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>No sheet of the workbook has a table with two columns of numbers.</source>
        <translation>工作簿中没有哪张工作表含有两列数值。</translation>
    </message>
    <message>
        <source>Two columns of numbers and a label are needed. The columns are: {columns}.</source>
        <translation>需要两列数值和一列标签。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>No column holds classes beside two columns of numbers. The columns are: {columns}.</source>
        <translation>除两列数值外，找不到类别列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>Two columns of numbers are needed. The columns are: {columns}.</source>
        <translation>需要两列数值。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>Row {row}, &quot;{cells}&quot;, could be a header or a point.</source>
        <translation>第 {row} 行“{cells}”可能是表头，也可能是数据点。</translation>
    </message>
    <message>
        <source>This is text, but not a table: its lines do not split into columns.</source>
        <translation>这是文本，但不是表格：各行无法分成整齐的列。</translation>
    </message>
    <message>
        <source>Rows {first} and {second} look like a curve, but have {xs:,} and {ys:,} values.</source>
        <translation>第 {first} 行和第 {second} 行像是一条曲线，但分别有 {xs:,} 个和 {ys:,} 个值。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>文件超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>Unpacked, the file is larger than the limit of {limit} MB.</source>
        <translation>文件解压后超过 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} rows.</source>
        <translation>表格超过了 {limit:,} 行的上限。</translation>
    </message>
    <message>
        <source>The table has {columns:,} columns; the limit is {limit:,}.</source>
        <translation>表格有 {columns:,} 列，上限是 {limit:,} 列。</translation>
    </message>
    <message>
        <source>The table spans {rows:,} rows by {columns:,} columns; the limit is {limit:,} cells.</source>
        <translation>表格有 {rows:,} 行 {columns:,} 列，上限是 {limit:,} 个单元格。</translation>
    </message>
    <message>
        <source>The test set has {count} columns, but the training set has {expected}.</source>
        <translation>测试集有 {count} 列，而训练集有 {expected} 列。</translation>
    </message>
    <message>
        <source>The test set needs one column called &quot;{name}&quot;, as in the training set. It has: {columns}.</source>
        <translation>测试集须和训练集一样，恰有一列名为“{name}”。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>Column {column} is not in the same unit as in the training set.</source>
        <translation>列 {column} 的单位与训练集不同。</translation>
    </message>
    <message>
        <source>The test set has classes that the training set lacks: {foreign}. Expected: {known}.</source>
        <translation>测试集含有训练集中没有的类别：{foreign}。应为：{known}。</translation>
    </message>
    <message>
        <source>It is not clear which columns and classes match those of the training set.</source>
        <translation>无法确定哪些列和类别与训练集对应。</translation>
    </message>
    <message>
        <source>No rows of numbers were found.</source>
        <translation>没有找到数值行。</translation>
    </message>
    <message>
        <source>Row {row} has {count} values, but the table has {width} columns.</source>
        <translation>第 {row} 行有 {count} 个值，但表格有 {width} 列。</translation>
    </message>
    <message>
        <source>There is no sheet &quot;{name}&quot;. The sheets are: {sheets}.</source>
        <translation>没有名为“{name}”的工作表。现有工作表：{sheets}。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>&quot;{cell}&quot; could have decimals or thousands.</source>
        <translation>“{cell}”中的符号可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file cannot be read: permission denied.</source>
        <translation>无法读取文件：没有权限。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格是空的。</translation>
    </message>
    <message>
        <source>The file is damaged and cannot be read.</source>
        <translation>文件已损坏，无法读取。</translation>
    </message>
    <message>
        <source>an xlsb workbook (one saved as xlsx can be read)</source>
        <translation>xlsb 工作簿（另存为 xlsx 即可读取）</translation>
    </message>
    <message>
        <source>Column {column}: {problem}</source>
        <translation>列 {column}：{problem}</translation>
    </message>
    <message>
        <source>This is an assignment, with no answers. Use the lesson that it came from.</source>
        <translation>这是一份作业，不含答案。请使用导出它的那份课程。</translation>
    </message>
    <message>
        <source>This lesson has no question and no task.</source>
        <translation>这份课程既没有问题，也没有任务。</translation>
    </message>
    <message>
        <source>The claim “{condition}” is false: {values}.</source>
        <translation>断言“{condition}”不成立：{values}。</translation>
    </message>
    <message>
        <source>After the answer, the claim “{condition}” is false: {values}.</source>
        <translation>揭晓答案后，断言“{condition}”不成立：{values}。</translation>
    </message>
    <message>
        <source>The solution misses the goal “{condition}”: {values}.</source>
        <translation>参考解没有达到目标“{condition}”：{values}。</translation>
    </message>
    <message>
        <source>Step {number}: {fault}</source>
        <translation>第 {number} 步：{fault}</translation>
    </message>
    <message>
        <source>Step {number}: a formula cannot be typeset, since {limit}.</source>
        <translation>第 {number} 步：有一个公式无法排版，因为{limit}。</translation>
    </message>
    <message>
        <source>The question, the task or a choice has no text.</source>
        <translation>问题、任务或某个选项还没有文字。</translation>
    </message>
    <message>
        <source>The goal is met before the student has done anything.</source>
        <translation>学生还没动手，目标就已经达到了。</translation>
    </message>
    <message>
        <source>“{condition}” is not met: {values}.</source>
        <translation>未达到“{condition}”：{values}。</translation>
    </message>
    <message>
        <source>The live number {name} has no value in this scene.</source>
        <translation>实时数值 {name} 在这个场景中没有值。</translation>
    </message>
    <message>
        <source>“{text}” is not a comparison such as “zeros &gt;= 2”.</source>
        <translation>“{text}”不是形如“zeros &gt;= 2”的比较式。</translation>
    </message>
    <message>
        <source>There is no number called “{name}”. There are: {known}.</source>
        <translation>没有名为“{name}”的数值。可用的有：{known}。</translation>
    </message>
    <message>
        <source>A formula is shown as it was typed, since {limit}.</source>
        <translation>有公式按原文显示，因为{limit}。</translation>
    </message>
    <message>
        <source>groups may be nested at most {limit} deep</source>
        <translation>分组最多只能嵌套 {limit} 层</translation>
    </message>
    <message>
        <source>spaces and rules may add up to at most {limit} em</source>
        <translation>空白和线条的总长不能超过 {limit} em</translation>
    </message>
    <message>
        <source>its size is {size:,}, and the limit is {limit:,}</source>
        <translation>其规模为 {size:,}，上限是 {limit:,}</translation>
    </message>
    <message>
        <source>the sizes of a text&apos;s inline formulas may add up to at most {limit:,}</source>
        <translation>一段文字中行内公式的规模之和最多为 {limit:,}</translation>
    </message>
    <message>
        <source>“{formula}” is not a formula that can be typeset</source>
        <translation>公式“{formula}”无法排版</translation>
    </message>
    <message>
        <source>This hand-in is from a newer regviz.</source>
        <translation>这份答卷来自更新版本的 regviz。</translation>
    </message>
    <message>
        <source>This is not a hand-in, or it is damaged: {cause}</source>
        <translation>这不是答卷，或者文件已损坏：{cause}</translation>
    </message>
    <message>
        <source>A hand-in can be at most {limit} MB.</source>
        <translation>答卷最大为 {limit} MB。</translation>
    </message>
    <message>
        <source>{name} answered another lesson, or another version of this one: “{title}”.</source>
        <translation>{name}做的是另一份课程，或本课程的另一个版本：“{title}”。</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>At most {limit:,} files can be graded at once.</source>
        <translation>一次最多批改 {limit:,} 个文件。</translation>
    </message>
    <message>
        <source>There are no files to grade.</source>
        <translation>没有可批改的文件。</translation>
    </message>
    <message>
        <source>There is no choice {choice}.</source>
        <translation>没有选项 {choice}。</translation>
    </message>
    <message>
        <source>Chose {choice}, “{wording}”.</source>
        <translation>选了 {choice}：“{wording}”。</translation>
    </message>
    <message>
        <source>The points are not those of the task.</source>
        <translation>所用的点不是任务给出的点。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No name is given.</source>
        <translation>没有填写姓名。</translation>
    </message>
    <message>
        <source>{count} hand-ins have this name.</source>
        <translation>有 {count} 份答卷用了这个姓名。</translation>
    </message>
    <message>
        <source>Object contains unknown field {name}</source>
        <translation>未知的字段 {name}</translation>
    </message>
    <message>
        <source>Object missing required field {name}</source>
        <translation>缺少必需的字段 {name}</translation>
    </message>
    <message>
        <source>Expected {wanted}, got {found}</source>
        <translation>应为 {wanted}，实际是 {found}</translation>
    </message>
    <message>
        <source>Expected {kind} of length {size}</source>
        <translation>应为长度 {size} 的 {kind}</translation>
    </message>
    <message>
        <source>Expected {wanted}</source>
        <translation>应为 {wanted}</translation>
    </message>
    <message>
        <source>Invalid enum value {value}</source>
        <translation>{value} 不是可选的值</translation>
    </message>
    <message>
        <source>There is no lesson “{name}”. There are: {known}.</source>
        <translation>没有课程“{name}”。现有的课程：{known}。</translation>
    </message>
    <message>
        <source>A lesson can be at most {limit} MB.</source>
        <translation>课程文件不能超过 {limit} MB。</translation>
    </message>
    <message>
        <source>This is not a TOML file: {cause}</source>
        <translation>这不是 TOML 文件：{cause}</translation>
    </message>
    <message>
        <source>This lesson is from a newer regviz: format version {version}, not {known}.</source>
        <translation>此课程来自更新的 regviz：格式版本是 {version}，而不是 {known}。</translation>
    </message>
    <message>
        <source>Step {number}, {cause}</source>
        <translation>第 {number} 步，{cause}</translation>
    </message>
    <message>
        <source>data: a lesson&apos;s points may hold at most {limit:,} numbers</source>
        <translation>data：一门课程的数据点最多只能包含 {limit:,} 个数</translation>
    </message>
    <message>
        <source>{field}: {cause}</source>
        <translation>{field}：{cause}</translation>
    </message>
    <message>
        <source>at most {limit:,} characters fit on screen</source>
        <translation>屏幕上最多能显示 {limit:,} 个字符</translation>
    </message>
    <message>
        <source>task: a step has a question or a task, not both</source>
        <translation>task：同一步不能既有提问又有任务</translation>
    </message>
    <message>
        <source>answer: there are only {count} choices</source>
        <translation>answer：只有 {count} 个选项</translation>
    </message>
    <message>
        <source>give a preset or columns, not both</source>
        <translation>preset 和 columns 只能给出一个</translation>
    </message>
    <message>
        <source>point {number} must be {form}</source>
        <translation>第 {number} 个点必须写成 {form}</translation>
    </message>
    <message>
        <source>the indicators of a column of text must be 0, except for at most one 1</source>
        <translation>文本列的指示变量至多一个为 1，其余必须为 0</translation>
    </message>
    <message>
        <source>a frame is [left, right, bottom, top], with left &lt; right and bottom &lt; top</source>
        <translation>视野应写成 [left, right, bottom, top]，且 left &lt; right，bottom &lt; top</translation>
    </message>
    <message>
        <source>the probe&apos;s angle must be a finite number</source>
        <translation>探针的角度必须是有限数</translation>
    </message>
    <message>
        <source>columns must be the numbers of two different columns of a table</source>
        <translation>columns 必须是表格中两个不同列的序号</translation>
    </message>
    <message>
        <source>there is no knob “{name}”</source>
        <translation>没有名为“{name}”的面板选项</translation>
    </message>
    <message>
        <source>“{name}” cannot be {value}</source>
        <translation>“{name}”不能取 {value}</translation>
    </message>
    <message>
        <source>keys, tables and lists may be nested at most {limit} deep</source>
        <translation>键、表和列表最多只能嵌套 {limit} 层</translation>
    </message>
    <message>
        <source>A lesson can have at most {limit:,} keys.</source>
        <translation>一节课最多只能有 {limit:,} 个键。</translation>
    </message>
    <message>
        <source>The scene is not saved, since it could not be opened again. {cause}</source>
        <translation>场景未保存，因为保存后将无法再次打开。{cause}</translation>
    </message>
    <message>
        <source>The draft {path} cannot be read, and is left as it is. {cause}</source>
        <translation>无法读取草稿 {path}，该文件保持原样。{cause}</translation>
    </message>
    <message>
        <source>Clear points</source>
        <translation>清空样本点</translation>
    </message>
    <message>
        <source>Generate points</source>
        <translation>生成样本点</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>删除样本点</translation>
    </message>
    <message>
        <source>Flip colours</source>
        <translation>翻转颜色</translation>
    </message>
    <message>
        <source>Change the penalty</source>
        <translation>更改惩罚项</translation>
    </message>
    <message>
        <source>Change the scaling</source>
        <translation>更改缩放</translation>
    </message>
    <message>
        <source>Switch a term on or off</source>
        <translation>启用或关闭一项</translation>
    </message>
    <message>
        <source>Keep two weights</source>
        <translation>只保留两个权重</translation>
    </message>
    <message>
        <source>λ was changed to suit these two weights. Untick the box to go back.</source>
        <translation>λ 已改为适合这两个权重的值。取消勾选即可恢复。</translation>
    </message>
    <message>
        <source>Use all weights</source>
        <translation>使用全部权重</translation>
    </message>
    <message>
        <source>Not marked: the scene could not be solved.</source>
        <translation>未评分：这个场景无法求解。</translation>
    </message>
    <message>
        <source>Not marked: solving the scene took over {limit} seconds.</source>
        <translation>未评分：求解这个场景超过了 {limit} 秒。</translation>
    </message>
    <message>
        <source>{path} could not be written: {reason}.</source>
        <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
        <source>The fit was stopped. Any change to the problem starts a new one.</source>
        <translation>求解已停止。对问题做任何改动，都会重新求解。</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>Your own scene comes back when you leave the lesson.</source>
        <translation>退出课程后，你自己的场景会恢复。</translation>
    </message>
    <message>
        <source>Back to this step</source>
        <translation>回到这一步</translation>
    </message>
    <message>
        <source>There is no fit to take a snapshot of.</source>
        <translation>还没有拟合，无法拍快照。</translation>
    </message>
    <message>
        <source>These points no longer follow the preset, so its test points were dropped. Undo brings them back.</source>
        <translation>这些点已不再符合预设数据，所以预设的测试点已被移除。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Set λ</source>
        <translation>设置 λ</translation>
    </message>
    <message>
        <source>Set C</source>
        <translation>设置 C</translation>
    </message>
    <message>
        <source>Set the prior width</source>
        <translation>设置先验宽度</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Small weights</source>
        <translation>权重要小</translation>
    </message>
    <message>
        <source>γ = 1 for every term</source>
        <translation>每一项 γ = 1</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>光滑</translation>
    </message>
    <message>
        <source>γ = q⁴ for order q</source>
        <translation>q 阶项 γ = q⁴</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>γ = 1,000 for odd orders, 1 for even</source>
        <translation>奇数阶 γ = 1,000，偶数阶 γ = 1</translation>
    </message>
    <message>
        <source>regviz (mean loss)</source>
        <translation>regviz（平均损失）</translation>
    </message>
    <message>
        <source>Andrew Ng&apos;s course</source>
        <translation>吴恩达的课程</translation>
    </message>
    <message>
        <source>Learning From Data</source>
        <translation>Learning From Data</translation>
    </message>
    <message>
        <source>scikit-learn</source>
        <translation>scikit-learn</translation>
    </message>
    <message>
        <source>glmnet</source>
        <translation>glmnet</translation>
    </message>
    <message>
        <source>{source} defines no λ for {penalty} with this loss.</source>
        <translation>{source} 没有为 {penalty} 与此损失定义 λ。</translation>
    </message>
    <message>
        <source>Noisy sine</source>
        <translation>带噪正弦</translation>
    </message>
    <message>
        <source>Noisy cosine</source>
        <translation>带噪余弦</translation>
    </message>
    <message>
        <source>Legendre target</source>
        <translation>勒让德目标函数</translation>
    </message>
    <message>
        <source>Sine, x in ±10,000</source>
        <translation>正弦，x 在 ±10,000 内</translation>
    </message>
    <message>
        <source>Two blobs</source>
        <translation>两群点</translation>
    </message>
    <message>
        <source>Overlapping blobs</source>
        <translation>重叠的两群点</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>双螺旋</translation>
    </message>
    <message>
        <source>Correlated features</source>
        <translation>相关特征</translation>
    </message>
    <message>
        <source>One irrelevant feature</source>
        <translation>含一个无关特征</translation>
    </message>
    <message>
        <source>Point {number:,} has the coordinate {value:g}; the limit is ±{limit:g}.</source>
        <translation>第 {number:,} 个点的坐标为 {value:g}；上限是 ±{limit:g}。</translation>
    </message>
    <message>
        <source>L0 counts weights and ignores their size, so it has no prior width.</source>
        <translation>L0 只数权重的个数，不管大小，所以没有先验宽度。</translation>
    </message>
    <message>
        <source>The prior width must be from 1e−15 to 1e15.</source>
        <translation>先验宽度必须在 1e−15 到 1e15 之间。</translation>
    </message>
    <message>
        <source>the window takes a belief, not factors</source>
        <translation>窗口只接受 belief，不接受 factors</translation>
    </message>
    <message>
        <source>the task of these points is {task}</source>
        <translation>这些点的任务是 {task}</translation>
    </message>
    <message>
        <source>give only one of lambda, budget and prior_width</source>
        <translation>lambda、budget 和 prior_width 只能给出一个</translation>
    </message>
    <message>
        <source>A split of {share:g} of {count:,} rows leaves too few to train on or to test on.</source>
        <translation>按 {share:g} 划分 {count:,} 行，训练或测试用的行太少。</translation>
    </message>
    <message>
        <source>A few useful columns</source>
        <translation>少数几列有用</translation>
    </message>
    <message>
        <source>A few useful columns, two classes</source>
        <translation>少数几列有用（两类）</translation>
    </message>
    <message>
        <source>More columns than rows</source>
        <translation>列比行多</translation>
    </message>
    <message>
        <source>Correlated pairs</source>
        <translation>成对相关的列</translation>
    </message>
    <message>
        <source>Very different units</source>
        <translation>单位相差很大</translation>
    </message>
    <message>
        <source>sklearn {estimator}</source>
        <translation>sklearn {estimator}</translation>
    </message>
    <message>
        <source>Learning From Data; Bishop</source>
        <translation>Learning From Data；Bishop</translation>
    </message>
    <message>
        <source>Radius r, its multiplier μ</source>
        <translation>半径 r 及其乘子 μ</translation>
    </message>
    <message>
        <source>Give two to four values to compare, with commas between them.</source>
        <translation>请给出两到四个要对比的值，用逗号分隔。</translation>
    </message>
    <message>
        <source>The values to compare must all differ. Write decimals with a point.</source>
        <translation>要对比的值不能重复。小数请用小数点。</translation>
    </message>
    <message>
        <source>“{typed}” is not a number. Try 0.01, 1e-4 or 1/236.</source>
        <translation>“{typed}”不是数。可以输入 0.01、1e-4 或 1/236 这样的写法。</translation>
    </message>
    <message>
        <source>“{typed}” is not a penalty. Choose from none, l1, l2, elastic and l0.</source>
        <translation>“{typed}”不是惩罚的名称。请从 none、l1、l2、elastic 和 l0 中选择。</translation>
    </message>
    <message>
        <source>This table gives only one weight.</source>
        <translation>这个表格只有一个权重。</translation>
    </message>
    <message>
        <source>Click the plot of the points to add some.</source>
        <translation>在样本点图上点击，添加一些点。</translation>
    </message>
    <message>
        <source>Click the plot of the points to add both colours.</source>
        <translation>在样本点图上点击，添加两种颜色的点。</translation>
    </message>
    <message>
        <source>Now add a blue point: a boundary needs both colours.</source>
        <translation>再加一个蓝点：两种颜色都有，才有边界。</translation>
    </message>
    <message>
        <source>Now add a red point: a boundary needs both colours.</source>
        <translation>再加一个红点：两种颜色都有，才有边界。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>See how the penalty changes the fit, and where a contour of the loss touches the budget.</source>
        <translation>观察惩罚项如何改变拟合，以及损失的等高线在何处与可行域相切。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Follow each weight as λ changes, and choose λ by cross-validation.</source>
        <translation>追踪每个权重随 λ 的变化，并用交叉验证选择 λ。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Watch gradient descent find the weights, step by step.</source>
        <translation>观看梯度下降如何一步步找到权重。</translation>
    </message>
    <message>
        <source>Generalize</source>
        <translation>泛化</translation>
    </message>
    <message>
        <source>Compare the error on the training points with the error on new points.</source>
        <translation>比较训练点上的误差与新数据点上的误差。</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>贝叶斯</translation>
    </message>
    <message>
        <source>See the penalty as a prior belief about the weights.</source>
        <translation>把惩罚项看作对权重的先验信念。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>See too simple a fit, a good one and an overfitted one side by side.</source>
        <translation>并排查看欠拟合、恰到好处和过拟合。</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The highest power in the model&apos;s terms. A higher degree can bend more, and overfits more easily.</source>
        <translation>模型各项的最高次数。次数越高，越能弯曲，也越容易过拟合。</translation>
    </message>
    <message>
        <source>Change the degree</source>
        <translation>更改次数</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Show or hide the technical details</source>
        <translation>显示或隐藏技术细节</translation>
    </message>
    <message>
        <source>Make this example your scene. Undo brings yours back.</source>
        <translation>把这个示例设为你的场景。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Use this example</source>
        <translation>使用此示例</translation>
    </message>
    <message>
        <source>Use the example</source>
        <translation>使用示例</translation>
    </message>
    <message>
        <source>An example on your points.</source>
        <translation>用你的数据点做的示例。</translation>
    </message>
    <message>
        <source>An example, not your points.</source>
        <translation>这是示例，不是你的数据点。</translation>
    </message>
    <message>
        <source>Here λ is regviz&apos;s own, not {source}&apos;s.</source>
        <translation>此处的 λ 按 regviz 的约定，不是 {source} 的。</translation>
    </message>
    <message>
        <source>Here λ is regviz&apos;s own: {own} is {source}&apos;s {shown}.</source>
        <translation>此处的 λ 按 regviz 的约定：{own} 即 {source} 的 {shown}。</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>无惩罚</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}，{second}</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>{degree} 次</translation>
    </message>
    <message>
        <source>Fill the window with this panel</source>
        <translation>让此面板充满窗口</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop or resume the computation</source>
        <translation>停止或继续计算</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>This model has no weights for the penalty to act on.</source>
        <translation>此模型没有可惩罚的权重。</translation>
    </message>
    <message>
        <source>Give it weights</source>
        <translation>给模型加上权重</translation>
    </message>
    <message>
        <source>Use the L1 penalty</source>
        <translation>改用 L1 惩罚</translation>
    </message>
    <message>
        <source>Use a Gaussian prior</source>
        <translation>改用高斯先验</translation>
    </message>
    <message>
        <source>Change the loss</source>
        <translation>更改损失函数</translation>
    </message>
    <message>
        <source>Use the logistic loss</source>
        <translation>改用对数损失</translation>
    </message>
    <message>
        <source>Switch to a noisy sine</source>
        <translation>换成带噪正弦</translation>
    </message>
    <message>
        <source>Scale x to [−1, 1]</source>
        <translation>将 x 缩放到 [−1, 1]</translation>
    </message>
    <message>
        <source>This uses {used:,} of the {count:,} points.</source>
        <translation>这里用了 {count:,} 个点中的 {used:,} 个。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>The curve that generated the points, before noise was added.</source>
        <translation>生成这些点的曲线（加入噪声之前）。</translation>
    </message>
    <message>
        <source>true curve</source>
        <translation>真实曲线</translation>
    </message>
    <message>
        <source>{name} {place}, for testing</source>
        <translation>{name} {place}，测试点</translation>
    </message>
    <message>
        <source>score f = {score}</source>
        <translation>得分 f = {score}</translation>
    </message>
    <message>
        <source>P({red}) = {share}</source>
        <translation>P({red}) = {share}</translation>
    </message>
    <message>
        <source>log-odds f = {score}</source>
        <translation>对数几率 f = {score}</translation>
    </message>
    <message>
        <source>loss = {loss}</source>
        <translation>损失 = {loss}</translation>
    </message>
    <message>
        <source>P({red})</source>
        <translation>P({red})</translation>
    </message>
    <message>
        <source>The probability of red that the model gives at each place.</source>
        <translation>模型在各处给出的红色概率。</translation>
    </message>
    <message>
        <source>score f</source>
        <translation>得分 f</translation>
    </message>
    <message>
        <source>The model says red where its score f is above 0, and blue elsewhere.</source>
        <translation>得分 f 大于 0 处，模型判为红色，其余判为蓝色。</translation>
    </message>
    <message>
        <source>snapshot: {fit}</source>
        <translation>快照：{fit}</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Remove the snapshot (Shift+P). P takes a new one.</source>
        <translation>移除快照（Shift+P）。按 P 重拍。</translation>
    </message>
    <message>
        <source>Freeze the present fit as a dashed line, to compare later fits with it (P).</source>
        <translation>把当前拟合定格为虚线，与之后的拟合对比（P）。</translation>
    </message>
    <message>
        <source>A larger λ holds the weights closer to 0.</source>
        <translation>λ 越大，权重被拉得越靠近 0。</translation>
    </message>
    <message>
        <source>penalty strength λ</source>
        <translation>正则化系数 λ</translation>
    </message>
    <message>
        <source>at most C weights</source>
        <translation>至多 C 个权重</translation>
    </message>
    <message>
        <source>L0 lets only this many weights differ from 0.</source>
        <translation>L0 只允许这么多个权重不为 0。</translation>
    </message>
    <message>
        <source>The best is at the edge of the range.</source>
        <translation>最优值位于范围的边缘。</translation>
    </message>
    <message>
        <source>b, the intercept</source>
        <translation>截距 b</translation>
    </message>
    <message>
        <source>{weight}, weight of {term}</source>
        <translation>{weight}（{term} 的权重）</translation>
    </message>
    <message>
        <source>First rescale: {maps}</source>
        <translation>先缩放：{maps}</translation>
    </message>
    <message>
        <source>One of the model&apos;s weights. Each point of the picture is one setting of them.</source>
        <translation>模型的一个权重。图中每一点对应权重的一种取值。</translation>
    </message>
    <message>
        <source>share of the peak</source>
        <translation>相对于峰值</translation>
    </message>
    <message>
        <source>The density, divided by its highest value.</source>
        <translation>密度除以它的最大值。</translation>
    </message>
    <message>
        <source>the same everywhere</source>
        <translation>处处相同</translation>
    </message>
    <message>
        <source>as small as the dot</source>
        <translation>小得只剩一点</translation>
    </message>
    <message>
        <source>it keeps rising</source>
        <translation>一直上升</translation>
    </message>
    <message>
        <source>its peak is out of view</source>
        <translation>峰值在视野之外</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>Each thin line is a model picked at random, by how plausible its weights are.</source>
        <translation>每条细线是一个随机抽取的模型；权重越可信，越容易被抽到。</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>Draw from the belief before the points are seen, or after</source>
        <translation>从看到数据之前的信念（先验）抽样，或从之后的信念（后验）抽样</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>weights exactly 0</source>
        <translation>恰为 0 的权重</translation>
    </message>
    <message>
        <source>The zeros of L1 belong to the posterior&apos;s peak alone.</source>
        <translation>L1 产生的零只属于后验的峰值。</translation>
    </message>
    <message>
        <source>With λ = 0 the prior is flat, and nothing can be drawn from it.</source>
        <translation>λ = 0 时先验是平坦的，无法从中抽样。</translation>
    </message>
    <message>
        <source>Sampling method: {method}.</source>
        <translation>抽样方法：{method}。</translation>
    </message>
    <message>
        <source>The model that one random set of weights gives.</source>
        <translation>一组随机权重给出的模型。</translation>
    </message>
    <message>
        <source>one draw</source>
        <translation>一次抽样</translation>
    </message>
    <message>
        <source>The weights of the solved fit. The mode is the highest point of the posterior.</source>
        <translation>求得的拟合的权重。众数是后验的最高点。</translation>
    </message>
    <message>
        <source>mode: the fit</source>
        <translation>众数：即拟合结果</translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>拟合结果</translation>
    </message>
    <message>
        <source>Neither the points nor a prior pin down every weight, so there is no posterior.</source>
        <translation>样本点和先验都不足以确定全部权重，因此后验不存在。</translation>
    </message>
    <message>
        <source>The posterior is so stretched that rounding hides its shape, and nothing can be drawn.</source>
        <translation>后验过于狭长，舍入误差掩盖了它的形状，无法抽样。</translation>
    </message>
    <message>
        <source>The sampler is still at work: these are not yet true draws from the posterior.</source>
        <translation>采样器仍在运行：这些还不是真正的后验样本。</translation>
    </message>
    <message>
        <source>The sampler&apos;s chains did not come to agree, so these draws may misjudge the posterior&apos;s spread. Try a narrower prior or a lower degree.</source>
        <translation>各条采样链未能收敛到一致，后验的分散程度可能不准。可试着收窄先验或降低次数。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>exact, from a Gaussian</source>
        <translation>精确，高斯采样</translation>
    </message>
    <message>
        <source>Hamiltonian Monte Carlo</source>
        <translation>哈密顿蒙特卡罗</translation>
    </message>
    <message>
        <source>exact, by rejection sampling</source>
        <translation>精确，拒绝采样</translation>
    </message>
    <message>
        <source>exact, by direct sampling</source>
        <translation>精确，直接采样</translation>
    </message>
    <message>
        <source>mode: {zeros} of {count}</source>
        <translation>众数：{zeros} / {count}</translation>
    </message>
    <message>
        <source>draws: {zeros} of {count:,}</source>
        <translation>抽样：{zeros} / {count:,}</translation>
    </message>
    <message>
        <source>{count} draws from the prior: what the model believes before it sees any point.</source>
        <translation>从先验抽样 {count} 次：这是模型见到数据之前的看法。</translation>
    </message>
    <message>
        <source>b has a flat prior, and is held at 0.</source>
        <translation>b 的先验是平坦的，固定为 0。</translation>
    </message>
    <message>
        <source>{count} draws from the posterior. They assume noise of variance s² = {noise}, but the fit&apos;s mean squared error is {error}.</source>
        <translation>从后验抽样 {count} 次。抽样假设噪声方差 s² = {noise}，而拟合的均方误差是 {error}。</translation>
    </message>
    <message>
        <source>{count} draws from the posterior: they spread where the points leave doubt.</source>
        <translation>从后验抽样 {count} 次：数据说不准的地方，它们就散开。</translation>
    </message>
    <message>
        <source>The fit is inexact, and may not be the mode.</source>
        <translation>拟合不精确，未必是众数。</translation>
    </message>
    <message>
        <source>The mode is sparse, but no draw has a weight of exactly 0.</source>
        <translation>众数是稀疏解，但没有哪次抽样的权重恰为 0。</translation>
    </message>
    <message>
        <source>Prior, likelihood and posterior</source>
        <translation>先验、似然与后验</translation>
    </message>
    <message>
        <source>What was believed before, times what the points say, gives what to believe now.</source>
        <translation>原先的信念乘以数据的证据，就得到现在的信念。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>How plausible the weights are before any point is seen. It stands for the penalty.</source>
        <translation>看到任何数据之前，各组权重有多可信。它对应惩罚项。</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>How well the weights explain the points. It stands for the loss.</source>
        <translation>权重对数据点解释得有多好。它对应损失。</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>How plausible the weights are after the points are seen: prior × likelihood.</source>
        <translation>看到数据之后，各组权重有多可信：先验 × 似然。</translation>
    </message>
    <message>
        <source>Laplace, L1</source>
        <translation>拉普拉斯，L1</translation>
    </message>
    <message>
        <source>Gaussian, L2</source>
        <translation>高斯，L2</translation>
    </message>
    <message>
        <source>The shape of the prior: a sharp peak for L1, or a bell for L2</source>
        <translation>先验的形状：L1 是尖峰，L2 是钟形</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>特写</translation>
    </message>
    <message>
        <source>Frame the posterior alone</source>
        <translation>让视野只对准后验</translation>
    </message>
    <message>
        <source>prior width</source>
        <translation>先验宽度</translation>
    </message>
    <message>
        <source>How large the weights are believed to be. Narrower means a larger λ.</source>
        <translation>认为权重会有多大。越窄，λ 越大。</translation>
    </message>
    <message>
        <source>noise s²</source>
        <translation>噪声 s²</translation>
    </message>
    <message>
        <source>The variance of the noise that the likelihood assumes</source>
        <translation>似然所假设的噪声方差</translation>
    </message>
    <message>
        <source>Set the noise</source>
        <translation>设置噪声</translation>
    </message>
    <message>
        <source>mode = optimum</source>
        <translation>众数 = 最优解</translation>
    </message>
    <message>
        <source>The weights in this picture that explain the points best, with no penalty.</source>
        <translation>不加惩罚时，本图中最能解释数据点的权重。</translation>
    </message>
    <message>
        <source>most likely</source>
        <translation>最大似然</translation>
    </message>
    <message>
        <source>The bands end where the density falls to {shares} of its peak.</source>
        <translation>各色带的边界处，密度分别降到峰值的 {shares}。</translation>
    </message>
    <message>
        <source>more plausible inward</source>
        <translation>越靠内越可信</translation>
    </message>
    <message>
        <source>These two lines touch at the mode, as the budget&apos;s edge and the loss&apos;s contour do.</source>
        <translation>这两条线在众数处相切，正如可行域的边界与损失的等高线相切。</translation>
    </message>
    <message>
        <source>equal prior</source>
        <translation>先验等高线</translation>
    </message>
    <message>
        <source>equal likelihood</source>
        <translation>似然等高线</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>The errors are so vast beside the assumed noise that rounding hides the posterior&apos;s shape.</source>
        <translation>误差远大于假设的噪声，舍入误差掩盖了后验的形状。</translation>
    </message>
    <message>
        <source>A slice: the other weights ({count}) are fixed.</source>
        <translation>这是切片：其余 {count} 个权重不变。</translation>
    </message>
    <message>
        <source>This fit is inexact: the solver could not prove that it is the posterior&apos;s mode.</source>
        <translation>此拟合不精确：求解器未能证明它是后验的众数。</translation>
    </message>
    <message>
        <source>With λ = 0 the prior is flat, so the posterior is just the likelihood.</source>
        <translation>λ = 0 时先验是平坦的，后验就是似然。</translation>
    </message>
    <message>
        <source>The posterior&apos;s peak, its mode, is exactly the regularized optimum.</source>
        <translation>后验的峰（众数）恰好就是正则化的最优解。</translation>
    </message>
    <message>
        <source>The two lines touch there.</source>
        <translation>两条线在该处相切。</translation>
    </message>
    <message>
        <source>Add points: the prior keeps its width, so λ falls and the points count for more.</source>
        <translation>试着加点：先验宽度不变，λ 随之减小，数据的分量更重。</translation>
    </message>
    <message>
        <source>λ is held, so adding points narrows the prior. Move its width to hold that.</source>
        <translation>现在固定的是 λ，加点会使先验变窄。拖动先验宽度，即可改为固定它。</translation>
    </message>
    <message>
        <source>C is held, so the prior depends on the points. Move its width to hold that.</source>
        <translation>现在固定的是 C，先验随样本点而变。拖动先验宽度，即可改为固定它。</translation>
    </message>
    <message>
        <source>flat, since λ = 0</source>
        <translation>平坦，因为 λ = 0</translation>
    </message>
    <message>
        <source>Gaussian, σ = {width}</source>
        <translation>高斯，σ = {width}</translation>
    </message>
    <message>
        <source>Laplace, scale {width}</source>
        <translation>拉普拉斯，尺度 {width}</translation>
    </message>
    <message>
        <source>Laplace × Gaussian</source>
        <translation>拉普拉斯 × 高斯</translation>
    </message>
    <message>
        <source>of N = {count:,} points</source>
        <translation>来自 N = {count:,} 个点</translation>
    </message>
    <message>
        <source>mode at ({place})</source>
        <translation>众数在 ({place})</translation>
    </message>
    <message>
        <source>fit at ({place})</source>
        <translation>拟合位于 ({place})</translation>
    </message>
    <message>
        <source>Filling in ratings</source>
        <translation>补全评分</translation>
    </message>
    <message>
        <source>A small recommender: it guesses missing ratings, and a penalty keeps its guesses sane.</source>
        <translation>一个小型推荐系统：它猜测缺失的评分，惩罚项使猜测不至于离谱。</translation>
    </message>
    <message>
        <source>λ of this table</source>
        <translation>此表的 λ</translation>
    </message>
    <message>
        <source>The strength of this table&apos;s own L2 penalty.</source>
        <translation>这张表自己的 L2 正则化系数。</translation>
    </message>
    <message>
        <source>RMS error, in stars</source>
        <translation>均方根误差（星）</translation>
    </message>
    <message>
        <source>The typical miss: the root of the mean squared error.</source>
        <translation>典型的误差大小：均方误差的平方根。</translation>
    </message>
    <message>
        <source>Error against λ</source>
        <translation>误差随 λ 的变化</translation>
    </message>
    <message>
        <source>True ratings</source>
        <translation>真实评分</translation>
    </message>
    <message>
        <source>Show what the gaps really hold</source>
        <translation>显示空缺处的真实评分</translation>
    </message>
    <message>
        <source>Generate another table</source>
        <translation>另生成一张表</translation>
    </message>
    <message>
        <source>given (training)</source>
        <translation>已知（训练）</translation>
    </message>
    <message>
        <source>The ratings that the model was fitted to.</source>
        <translation>用来拟合模型的评分。</translation>
    </message>
    <message>
        <source>gaps (held out)</source>
        <translation>空缺（留出）</translation>
    </message>
    <message>
        <source>The ratings that it must guess.</source>
        <translation>模型需要猜测的评分。</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The lowest point of the curve that it is on.</source>
        <translation>所在曲线的最低点。</translation>
    </message>
    <message>
        <source>rows: people; columns: films</source>
        <translation>行：观众；列：电影</translation>
    </message>
    <message>
        <source>Not convex: each fit is the lowest of many starts.</source>
        <translation>问题非凸：每个拟合都取多个起点中目标值最低的结果。</translation>
    </message>
    <message>
        <source>The problem is not convex, and the search for its lowest minimum has not finished.</source>
        <translation>这是非凸问题，对最低极小值的搜索尚未结束。</translation>
    </message>
    <message>
        <source>At λ = {lam} the gaps are off by {error} stars.</source>
        <translation>λ = {lam} 时，空缺处的误差为 {error} 星。</translation>
    </message>
    <message>
        <source>They do best at the edge of the range, λ = {lam} ({error}).</source>
        <translation>误差在范围的边缘 λ = {lam} 处最小（{error}）。</translation>
    </message>
    <message>
        <source>They do best at λ = {lam} ({error}).</source>
        <translation>λ = {lam} 时误差最小（{error}）。</translation>
    </message>
    <message>
        <source>Table of ratings</source>
        <translation>评分表</translation>
    </message>
    <message>
        <source>Each row is a person and each column a film. Ratings run from 1 to 5 stars.</source>
        <translation>每行是一位观众，每列是一部电影。评分为 1 到 5 星。</translation>
    </message>
    <message>
        <source>The hinge loss is not a likelihood, so it has no posterior.</source>
        <translation>合页损失不是似然，因此没有后验。</translation>
    </message>
    <message>
        <source>The exponential loss is not a likelihood, so it has no posterior.</source>
        <translation>指数损失不是似然，因此没有后验。</translation>
    </message>
    <message>
        <source>L0 only counts weights, so it has no prior density.</source>
        <translation>L0 只数权重的个数，因此没有对应的先验密度。</translation>
    </message>
    <message>
        <source>With no penalty the likelihood rises for ever: there is no posterior.</source>
        <translation>不加惩罚时似然一直上升：没有后验。</translation>
    </message>
    <message>
        <source>This model has no weights for a prior.</source>
        <translation>这个模型没有可施加先验的权重。</translation>
    </message>
    <message>
        <source>A product of weights</source>
        <translation>权重的乘积</translation>
    </message>
    <message>
        <source>When only the product of two weights matters, the penalty chooses between them.</source>
        <translation>当只有两个权重的乘积起作用时，由惩罚项在它们之间作出取舍。</translation>
    </message>
    <message>
        <source>The model multiplies x by u and then by v, like two layers of a network.</source>
        <translation>模型先把 x 乘以 u，再乘以 v，就像网络的两层。</translation>
    </message>
    <message>
        <source>u, first weight of f = u·v·x</source>
        <translation>u（f = u·v·x 的第一个权重）</translation>
    </message>
    <message>
        <source>v, second weight</source>
        <translation>v（第二个权重）</translation>
    </message>
    <message>
        <source>Valley of equal loss</source>
        <translation>损失相等的山谷</translation>
    </message>
    <message>
        <source>The slope that fits the points best</source>
        <translation>最能拟合数据点的斜率</translation>
    </message>
    <message>
        <source>stretch k</source>
        <translation>伸缩 k</translation>
    </message>
    <message>
        <source>Multiplies u by k and divides v by k, which keeps their product</source>
        <translation>把 u 乘以 k，把 v 除以 k，乘积不变</translation>
    </message>
    <message>
        <source>least loss</source>
        <translation>损失最小</translation>
    </message>
    <message>
        <source>The valley: all these weights fit equally well.</source>
        <translation>谷底：这些权重拟合得一样好。</translation>
    </message>
    <message>
        <source>more loss</source>
        <translation>损失更大</translation>
    </message>
    <message>
        <source>Along each of these lines the loss is the same.</source>
        <translation>每条线上的损失都相同。</translation>
    </message>
    <message>
        <source>equal u² + v²</source>
        <translation>u² + v² 相等</translation>
    </message>
    <message>
        <source>A smaller circle means a smaller L2 penalty.</source>
        <translation>圆越小，L2 惩罚越小。</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>drag it</source>
        <translation>可拖动</translation>
    </message>
    <message>
        <source>Your choice of weights, (k·u, v/k).</source>
        <translation>你选的权重 (k·u, v/k)。</translation>
    </message>
    <message>
        <source>balanced: u = v</source>
        <translation>平衡点：u = v</translation>
    </message>
    <message>
        <source>its mirror image</source>
        <translation>它的镜像</translation>
    </message>
    <message>
        <source>Balanced: |u| = |v| costs u² + v² = {least}, the least in the valley.</source>
        <translation>已平衡：|u| = |v| 时 u² + v² = {least}，是整条山谷中最小的。</translation>
    </message>
    <message>
        <source>The problem is not convex: the mirror image is just as good.</source>
        <translation>问题是非凸的：它的镜像同样好。</translation>
    </message>
    <message>
        <source>Every point of the valley has the same loss. At the ring u² + v² is {cost}; L2 prefers the balanced point, where it is {least}.</source>
        <translation>谷底各点的损失都相同。圆环处 u² + v² 为 {cost}；L2 偏爱平衡点，那里是 {least}。</translation>
    </message>
    <message>
        <source>λ elsewhere</source>
        <translation>别处的 λ</translation>
    </message>
    <message>
        <source>Books and libraries scale the penalty differently. This gives the number to use in each of them to get the fit that you see here.</source>
        <translation>各教材和程序库对惩罚项的缩放不同。这里给出在它们之中得到同一拟合所需的数值。</translation>
    </message>
    <message>
        <source>It needs L1, L2 or the elastic net.</source>
        <translation>需要 L1、L2 或弹性网络。</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>their number</source>
        <translation>对应取值</translation>
    </message>
    <message>
        <source>same problem?</source>
        <translation>同一问题？</translation>
    </message>
    <message>
        <source>needs {loss} loss</source>
        <translation>需用{loss}</translation>
    </message>
    <message>
        <source>needs {penalty}</source>
        <translation>需用 {penalty}</translation>
    </message>
    <message>
        <source>needs b in Ω</source>
        <translation>需将 b 计入 Ω</translation>
    </message>
    <message>
        <source>needs b free</source>
        <translation>需不惩罚 b</translation>
    </message>
    <message>
        <source>needs all γ = 1</source>
        <translation>需所有 γ = 1</translation>
    </message>
    <message>
        <source>needs λ &gt; 0</source>
        <translation>需 λ &gt; 0</translation>
    </message>
    <message>
        <source>✓ yes</source>
        <translation>✓ 相同</translation>
    </message>
    <message>
        <source>This problem has no finite optimum, here or anywhere else.</source>
        <translation>这个问题没有有限的最优解，换到别处也一样。</translation>
    </message>
    <message>
        <source>None of these poses this very problem.</source>
        <translation>这些写法都不是当前这个问题。</translation>
    </message>
    <message>
        <source>The ticked rows pose this very problem, with other numbers.</source>
        <translation>打勾的各行正是当前这个问题，只是取值不同。</translation>
    </message>
    <message>
        <source>The ticked rows pose this very problem, but here scikit-learn&apos;s solver may be slow, or stop at other weights.</source>
        <translation>打勾的各行正是当前这个问题，但此时 scikit-learn 的求解器可能很慢，或停在别的权重上。</translation>
    </message>
    <message>
        <source>{call} gives these weights.</source>
        <translation>{call} 给出这些权重。</translation>
    </message>
    <message>
        <source>{call} gives this fit.</source>
        <translation>{call} 给出同样的拟合。</translation>
    </message>
    <message>
        <source>{call} gives this fit in scikit-learn 1.8 or later.</source>
        <translation>在 scikit-learn 1.8 及以上版本中，{call} 给出同样的拟合。</translation>
    </message>
    <message>
        <source>It needs a column of ones and the lifted features in use.</source>
        <translation>需传入一列 1 和启用的升维特征。</translation>
    </message>
    <message>
        <source>It needs the lifted features in use.</source>
        <translation>需传入启用的升维特征。</translation>
    </message>
    <message>
        <source>Its C is an inverse strength, not the budget C.</source>
        <translation>它的 C 是正则化强度的倒数，不是约束上限 C。</translation>
    </message>
    <message>
        <source>train error</source>
        <translation>训练错误率</translation>
    </message>
    <message>
        <source>test error</source>
        <translation>测试错误率</translation>
    </message>
    <message>
        <source>How wrong the fit is on the points that it learned from.</source>
        <translation>拟合在学过的点上错了多少。</translation>
    </message>
    <message>
        <source>How wrong the fit is on new points that it never saw. This is what counts.</source>
        <translation>拟合在从未见过的新点上错了多少。这才是关键。</translation>
    </message>
    <message>
        <source>train loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>test loss</source>
        <translation>测试损失</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>The dark line is what the model has learned. For two classes it is where the model changes its answer, and deeper shading means a surer answer.</source>
        <translation>实线是模型学到的结果。对两类问题，模型在这条线上改变判断；底色越深，判断越有把握。</translation>
    </message>
    <message>
        <source>No-penalty fit</source>
        <translation>无惩罚的拟合</translation>
    </message>
    <message>
        <source>Also draw the same model fitted with no penalty</source>
        <translation>同时画出同一模型不加惩罚时的拟合</translation>
    </message>
    <message>
        <source>Ring mistakes</source>
        <translation>圈出错分点</translation>
    </message>
    <message>
        <source>Draw a ring round each training point that the fit gets wrong</source>
        <translation>把每个分错的训练点圈出来</translation>
    </message>
    <message>
        <source>Fitted curve</source>
        <translation>拟合曲线</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>The curve that the model has learned from the points.</source>
        <translation>模型从数据点学到的曲线。</translation>
    </message>
    <message>
        <source>A training point on the wrong side of the boundary.</source>
        <translation>落在边界错误一侧的训练点。</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>错分点</translation>
    </message>
    <message>
        <source>A point that is not safely beyond its margin, which is the dashed line f = ±1.</source>
        <translation>没有完全越过间隔（虚线 f = ±1）的点。</translation>
    </message>
    <message>
        <source>support point</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的解</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The fit is a constant, and its mean squared error is {loss}.</source>
        <translation>拟合结果是常数，均方误差为 {loss}。</translation>
    </message>
    <message>
        <source>The mean squared error is {loss}, and the largest weight has size {largest}.</source>
        <translation>均方误差为 {loss}，权重的最大绝对值为 {largest}。</translation>
    </message>
    <message>
        <source>There is no boundary: f is a constant, which gets {mistakes:,} of {count:,} training points wrong.</source>
        <translation>没有决策边界：f 是常数，在 {count:,} 个训练点中分错了 {mistakes:,} 个。</translation>
    </message>
    <message>
        <source>The boundary gets {mistakes:,} of {count:,} training points wrong.</source>
        <translation>在 {count:,} 个训练点中，边界分错了 {mistakes:,} 个。</translation>
    </message>
    <message>
        <source>The boundary gets all {count:,} training points right.</source>
        <translation>边界把 {count:,} 个训练点全部分对了。</translation>
    </message>
    <message>
        <source>There is no finite optimum, so this fit is a stand-in.</source>
        <translation>不存在有限的最优解，图中的拟合只是替代。</translation>
    </message>
    <message>
        <source>This fit is inexact: the solver could not prove it optimal.</source>
        <translation>此拟合不精确：求解器未能证明它最优。</translation>
    </message>
    <message>
        <source>It overfits: a larger λ does clearly better on the test points ({error}).</source>
        <translation>它过拟合了：更大的 λ 在测试点上明显更好（{error}）。</translation>
    </message>
    <message>
        <source>It overfits: a penalty does clearly better on the test points ({error}).</source>
        <translation>它过拟合了：加上惩罚项后在测试点上明显更好（{error}）。</translation>
    </message>
    <message>
        <source>Only the support points ({count:,}) hold it in place.</source>
        <translation>边界只由 {count:,} 个支持向量决定。</translation>
    </message>
    <message>
        <source>A fit underfits if a more flexible one does clearly better on old and new points. It overfits if a simpler one does clearly better on new points.</source>
        <translation>若更灵活的拟合在训练点和新点上都明显更好，它就是欠拟合；若更简单的拟合在新点上明显更好，它就是过拟合。</translation>
    </message>
    <message>
        <source>The same points, fitted with two to four values of one setting. All other settings are those of the controls.</source>
        <translation>同样的点，用某项设置的两到四个值分别拟合。其余设置与控件一致。</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>The setting in which the fits differ.</source>
        <translation>各个拟合之间不同的那项设置。</translation>
    </message>
    <message>
        <source>values to compare</source>
        <translation>要对比的值</translation>
    </message>
    <message>
        <source>Type two to four values, such as 0, 1, 100, and press Enter.</source>
        <translation>输入两到四个值，例如 0, 1, 100，然后按 Enter。</translation>
    </message>
    <message>
        <source>Choose a simple, a good and a very flexible fit for these points.</source>
        <translation>为这些点选出一个简单的、一个合适的和一个很灵活的拟合。</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>λ is regviz&apos;s own.</source>
        <translation>λ 按 regviz 的约定。</translation>
    </message>
    <message>
        <source>exactly 0</source>
        <translation>恰好为 0</translation>
    </message>
    <message>
        <source>scaled weight</source>
        <translation>标准化后的权重</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>{used} of {count} weights in use</source>
        <translation>{count} 个权重中用到 {used} 个</translation>
    </message>
    <message>
        <source>The truly useful columns are green.</source>
        <translation>真正有用的列标为绿色。</translation>
    </message>
    <message>
        <source>too simple: it underfits</source>
        <translation>太简单：欠拟合</translation>
    </message>
    <message>
        <source>the best of these</source>
        <translation>其中最好</translation>
    </message>
    <message>
        <source>too flexible: it overfits</source>
        <translation>太灵活：过拟合</translation>
    </message>
    <message>
        <source>the simplest</source>
        <translation>最简单</translation>
    </message>
    <message>
        <source>the most flexible</source>
        <translation>最灵活</translation>
    </message>
    <message>
        <source>no finite optimum</source>
        <translation>没有有限的最优解</translation>
    </message>
    <message>
        <source>not proved optimal</source>
        <translation>未证明最优</translation>
    </message>
    <message>
        <source>train loss {loss}</source>
        <translation>训练损失 {loss}</translation>
    </message>
    <message>
        <source>train error {rate} ({right} right)</source>
        <translation>训练错误率 {rate}（正确 {right}）</translation>
    </message>
    <message>
        <source>test loss {loss}</source>
        <translation>测试损失 {loss}</translation>
    </message>
    <message>
        <source>validation loss {loss}</source>
        <translation>验证损失 {loss}</translation>
    </message>
    <message>
        <source>test error {rate}</source>
        <translation>测试错误率 {rate}</translation>
    </message>
    <message>
        <source>validation error {rate}</source>
        <translation>验证错误率 {rate}</translation>
    </message>
    <message>
        <source>Hover over a bar to read its weight.</source>
        <translation>把鼠标移到柱上可查看权重。</translation>
    </message>
    <message>
        <source>To look for overfitting, choose no penalty.</source>
        <translation>想看过拟合，可以试试不加惩罚。</translation>
    </message>
    <message>
        <source>To look for overfitting, raise the degree.</source>
        <translation>想看过拟合，可以试试提高次数。</translation>
    </message>
    <message>
        <source>Drag a point on any plot, and all the fits follow.</source>
        <translation>在任一图上拖动一个点，所有拟合都会跟着变。</translation>
    </message>
    <message>
        <source>All have {penalty}.</source>
        <translation>都使用 {penalty}。</translation>
    </message>
    <message>
        <source>None has a penalty.</source>
        <translation>都没有惩罚。</translation>
    </message>
    <message>
        <source>All have degree {degree}.</source>
        <translation>次数都是 {degree}。</translation>
    </message>
    <message>
        <source>All have degree {degree} and {penalty}.</source>
        <translation>次数都是 {degree}，都使用 {penalty}。</translation>
    </message>
    <message>
        <source>None clearly underfits or overfits.</source>
        <translation>没有哪个明显欠拟合或过拟合。</translation>
    </message>
    <message>
        <source>They are judged on {count:,} test points.</source>
        <translation>结论来自 {count:,} 个测试点。</translation>
    </message>
    <message>
        <source>They are judged by cross-validation.</source>
        <translation>结论来自交叉验证。</translation>
    </message>
    <message>
        <source>Each bar is one weight.</source>
        <translation>每根柱是一个权重。</translation>
    </message>
    <message>
        <source>The green curve is the true one.</source>
        <translation>绿色曲线是真实曲线。</translation>
    </message>
    <message>
        <source>Basis functions</source>
        <translation>基函数</translation>
    </message>
    <message>
        <source>The building blocks of the curve. The fit is a weighted sum of these terms.</source>
        <translation>曲线的积木。拟合曲线是这些项的加权和。</translation>
    </message>
    <message>
        <source>x scaled</source>
        <translation>x 已缩放</translation>
    </message>
    <message>
        <source>x as it is</source>
        <translation>x 取原值</translation>
    </message>
    <message>
        <source>x in ±10,000</source>
        <translation>x 在 ±10,000 内</translation>
    </message>
    <message>
        <source>The x to lift</source>
        <translation>用于升维的 x</translation>
    </message>
    <message>
        <source>See the terms with and without scaling. Your fit stays as it is.</source>
        <translation>查看缩放前后的各项。你的拟合不受影响。</translation>
    </message>
    <message>
        <source>The plain powers of x: x, x², x³ and so on.</source>
        <translation>x 的各次幂：x、x²、x³ 等。</translation>
    </message>
    <message>
        <source>Legendre</source>
        <translation>勒让德</translation>
    </message>
    <message>
        <source>Polynomials made to be unlike each other on [−1, 1].</source>
        <translation>一组在 [−1, 1] 上彼此尽量不相像的多项式。</translation>
    </message>
    <message>
        <source>The input, over the range of the training points.</source>
        <translation>输入，范围与训练点相同。</translation>
    </message>
    <message>
        <source>The input, with the training points mapped to [−1, 1].</source>
        <translation>输入，训练点已映射到 [−1, 1]。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The value of a term, before its weight is applied.</source>
        <translation>某一项乘以权重之前的值。</translation>
    </message>
    <message>
        <source>too large for float64</source>
        <translation>超出 float64 范围</translation>
    </message>
    <message>
        <source>The order of a term is its highest power of x.</source>
        <translation>一项的阶数就是其中 x 的最高次数。</translation>
    </message>
    <message>
        <source>order {order}</source>
        <translation>{order} 阶</translation>
    </message>
    <message>
        <source>other orders</source>
        <translation>其他阶</translation>
    </message>
    <message>
        <source>At degree 0 both bases are only the constant 1. Raise the degree to see them differ.</source>
        <translation>次数为 0 时，两种基都只有常数 1。提高次数才能看出差别。</translation>
    </message>
    <message>
        <source>The terms ({terms}) outnumber the different x ({count}), so with no penalty many curves fit equally well.</source>
        <translation>项数（{terms}）多于不同 x 的个数（{count}），所以不加惩罚时许多曲线拟合得一样好。</translation>
    </message>
    <message>
        <source>Even when they are scaled, these x lie too close together to tell so many terms apart.</source>
        <translation>这些 x 挨得太近，即使缩放也无法区分这么多项。</translation>
    </message>
    <message>
        <source>High powers look alike. Legendre polynomials give the same curves, but differ more.</source>
        <translation>高次幂彼此相像。勒让德多项式能表示同样的曲线，却更容易区分。</translation>
    </message>
    <message>
        <source>Both bases give the same curves. On these points Legendre polynomials are no clear gain.</source>
        <translation>两种基能表示同样的曲线。在这些点上，勒让德多项式没有明显优势。</translation>
    </message>
    <message>
        <source>Unscaled, the highest power of x is too large for float64. Scaled, no term exceeds 1.</source>
        <translation>不缩放时，x 的最高次幂超出 float64 的范围；缩放后，每一项都不超过 1。</translation>
    </message>
    <message>
        <source>Unscaled, the highest power reaches {size}, so a tiny weight on it moves the curve at almost no penalty.</source>
        <translation>不缩放时，最高次幂高达 {size}，给它极小的权重就能改变曲线，却几乎不受惩罚。</translation>
    </message>
    <message>
        <source>These x do not match [−1, 1], so unscaled the terms are harder to tell apart.</source>
        <translation>这些 x 的范围与 [−1, 1] 不符，不缩放时各项更难区分。</translation>
    </message>
    <message>
        <source>For these x, scaling gains little. Try x in ±10,000.</source>
        <translation>对这些 x，缩放作用不大。试试“x 在 ±10,000 内”。</translation>
    </message>
    <message>
        <source>over {most}</source>
        <translation>大于 {most}</translation>
    </message>
    <message>
        <source>How hard the terms are to tell apart (condition number): monomials {monomial}, Legendre {legendre}.</source>
        <translation>各项有多难区分（条件数）：单项式 {monomial}，勒让德多项式 {legendre}。</translation>
    </message>
    <message>
        <source>With x scaled: {monomial} and {legendre}.</source>
        <translation>缩放 x 后分别为 {monomial} 和 {legendre}。</translation>
    </message>
    <message>
        <source>Right and wrong beliefs</source>
        <translation>信念的对与错</translation>
    </message>
    <message>
        <source>A penalty can charge more for some terms than for others. It helps if that matches the true curve.</source>
        <translation>惩罚项可以对某些项罚得更重。若这与真实曲线相符，就有帮助。</translation>
    </message>
    <message>
        <source>How many times this term&apos;s weight counts in the penalty.</source>
        <translation>这一项的权重在惩罚项中按几倍计算。</translation>
    </message>
    <message>
        <source>γ by order</source>
        <translation>各阶的 γ</translation>
    </message>
    <message>
        <source>order q</source>
        <translation>阶数 q</translation>
    </message>
    <message>
        <source>price γ</source>
        <translation>代价 γ</translation>
    </message>
    <message>
        <source>no weights</source>
        <translation>没有权重</translation>
    </message>
    <message>
        <source>λ, with L2 in place of your choice</source>
        <translation>λ（此处改用 L2）</translation>
    </message>
    <message>
        <source>The λ at which this belief does best.</source>
        <translation>这种信念表现最好时的 λ。</translation>
    </message>
    <message>
        <source>least error</source>
        <translation>最小误差</translation>
    </message>
    <message>
        <source>The variance of the noise. No curve can have a lower expected error.</source>
        <translation>噪声的方差。任何曲线的期望误差都不会比它更低。</translation>
    </message>
    <message>
        <source>noise σ²</source>
        <translation>噪声 σ²</translation>
    </message>
    <message>
        <source>The squared error on held-out points, with the folds that are chosen in Tune.</source>
        <translation>留出点上的平方误差，各折的划分与“调参”中的选择相同。</translation>
    </message>
    <message>
        <source>{folds}-fold validation loss</source>
        <translation>{folds} 折验证损失</translation>
    </message>
    <message>
        <source>The mean squared error on new points, worked out from the true curve.</source>
        <translation>新点上的均方误差，由真实曲线算出。</translation>
    </message>
    <message>
        <source>expected squared error</source>
        <translation>期望平方误差</translation>
    </message>
    <message>
        <source>Trying each belief…</source>
        <translation>正在逐一尝试各种信念…</translation>
    </message>
    <message>
        <source>With small weights, the least validation loss is {error}.</source>
        <translation>只要求权重小时，最小的验证损失为 {error}。</translation>
    </message>
    <message>
        <source>With small weights, the least expected error is {error}.</source>
        <translation>只要求权重小时，最小的期望误差为 {error}。</translation>
    </message>
    <message>
        <source>“{belief}” helps ({error}).</source>
        <translation>“{belief}”有帮助（{error}）。</translation>
    </message>
    <message>
        <source>“{belief}” hurts ({error}).</source>
        <translation>“{belief}”帮倒忙（{error}）。</translation>
    </message>
    <message>
        <source>No other belief is clearly better or worse.</source>
        <translation>其他信念与它没有明显差别。</translation>
    </message>
    <message>
        <source>Raise the degree to give a belief more to decide.</source>
        <translation>提高次数，信念的作用才会显现。</translation>
    </message>
    <message>
        <source>{error}, at the largest λ tried</source>
        <translation>{error}，在所试的最大 λ 处</translation>
    </message>
    <message>
        <source>{error}, at the smallest λ tried</source>
        <translation>{error}，在所试的最小 λ 处</translation>
    </message>
    <message>
        <source>This panel is for a curve.</source>
        <translation>此面板只适用于曲线。</translation>
    </message>
    <message>
        <source>Place more points: this takes at least {count}.</source>
        <translation>请多放一些点：至少需要 {count} 个。</translation>
    </message>
    <message>
        <source>is inside</source>
        <translation>包含于</translation>
    </message>
    <message>
        <source>Every curve of the set on the left is also in the set on the right.</source>
        <translation>左边空间里的每条曲线也都属于右边的空间。</translation>
    </message>
    <message>
        <source>The rule that a curve must obey to be in this set.</source>
        <translation>曲线属于这个假设空间所须满足的条件。</translation>
    </message>
    <message>
        <source>The mean squared error on the training points.</source>
        <translation>训练点上的均方误差。</translation>
    </message>
    <message>
        <source>The mean squared error on the test points.</source>
        <translation>测试点上的均方误差。</translation>
    </message>
    <message>
        <source>Best curve of a hypothesis set</source>
        <translation>假设空间中的最佳曲线</translation>
    </message>
    <message>
        <source>Nested hypothesis sets</source>
        <translation>嵌套的假设空间</translation>
    </message>
    <message>
        <source>A hypothesis set is all the curves that a model may choose from. A constraint makes it smaller.</source>
        <translation>假设空间是模型可以选用的全部曲线。约束会使它变小。</translation>
    </message>
    <message>
        <source>by terms</source>
        <translation>按项数</translation>
    </message>
    <message>
        <source>by budget</source>
        <translation>按约束上限</translation>
    </message>
    <message>
        <source>Limit the number of terms, or the size of the weights.</source>
        <translation>限制项数，或限制权重的大小。</translation>
    </message>
    <message>
        <source>most non-zero terms, counting b</source>
        <translation>非零项数上限（含 b）</translation>
    </message>
    <message>
        <source>How many terms a curve of the middle set may use.</source>
        <translation>中间那个空间里的曲线最多可用几项。</translation>
    </message>
    <message>
        <source>budget C</source>
        <translation>约束上限 C</translation>
    </message>
    <message>
        <source>and C</source>
        <translation>与 C</translation>
    </message>
    <message>
        <source>The most that the squares of the weights may add up to.</source>
        <translation>权重平方和的上限。</translation>
    </message>
    <message>
        <source>training point</source>
        <translation>训练点</translation>
    </message>
    <message>
        <source>1 in {every} training points</source>
        <translation>训练点（每 {every} 个画 1 个）</translation>
    </message>
    <message>
        <source>The curve of this set that has the least training loss.</source>
        <translation>这个空间里训练损失最小的曲线。</translation>
    </message>
    <message>
        <source>All three curves are fitted to the same points.</source>
        <translation>三条曲线拟合的是同一组点。</translation>
    </message>
    <message>
        <source>the set&apos;s own fit</source>
        <translation>该空间自己的拟合</translation>
    </message>
    <message>
        <source>A fit here is inexact, so the losses may be out of order.</source>
        <translation>其中有拟合不精确，损失的大小顺序可能有误。</translation>
    </message>
    <message>
        <source>Each set holds the one before, so training loss cannot rise.</source>
        <translation>每个假设空间都包含前一个，所以训练损失不会上升。</translation>
    </message>
    <message>
        <source>Only test points can show which set is best.</source>
        <translation>哪个空间最好，只有测试点才能说明。</translation>
    </message>
    <message>
        <source>the smallest</source>
        <translation>最小的空间</translation>
    </message>
    <message>
        <source>the middle one</source>
        <translation>中间的空间</translation>
    </message>
    <message>
        <source>the largest</source>
        <translation>最大的空间</translation>
    </message>
    <message>
        <source>On test points, {winner} clearly beats {loser}, which overfits.</source>
        <translation>在测试点上，{winner}明显优于{loser}，后者过拟合。</translation>
    </message>
    <message>
        <source>On test points, {winner} clearly beats {loser}, which underfits.</source>
        <translation>在测试点上，{winner}明显优于{loser}，后者欠拟合。</translation>
    </message>
    <message>
        <source>On test points, the smallest clearly beats the other two, which overfit.</source>
        <translation>在测试点上，最小的空间明显更好，另两个过拟合。</translation>
    </message>
    <message>
        <source>On test points, the largest clearly beats the other two, which underfit.</source>
        <translation>在测试点上，最大的空间明显更好，另两个欠拟合。</translation>
    </message>
    <message>
        <source>On test points, the middle one is best: the smallest underfits, the largest overfits.</source>
        <translation>在测试点上，中间的空间最好：最小的欠拟合，最大的过拟合。</translation>
    </message>
    <message>
        <source>On test points, {winner} has the least loss.</source>
        <translation>在测试点上，{winner}损失最小。</translation>
    </message>
    <message>
        <source>degree {degree}, ≤ {count} terms</source>
        <translation>{degree} 次，≤ {count} 项</translation>
    </message>
    <message>
        <source>inexact</source>
        <translation>不精确</translation>
    </message>
    <message>
        <source>uses orders {orders}</source>
        <translation>所用的阶：{orders}</translation>
    </message>
    <message>
        <source>degree {degree}, λ = {lam}</source>
        <translation>{degree} 次，λ = {lam}</translation>
    </message>
    <message>
        <source>Errors against λ</source>
        <translation>误差随 λ 的变化</translation>
    </message>
    <message>
        <source>How the loss on the training points and on new points changes as λ grows.</source>
        <translation>λ 增大时，训练点和新的点上的损失如何变化。</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>How badly the fit does on a point, on average.</source>
        <translation>拟合在一个点上平均错得有多厉害。</translation>
    </message>
    <message>
        <source>About how many weights the fit really uses, counting the intercept b.</source>
        <translation>拟合大致真正用上了几个权重（含截距 b）。</translation>
    </message>
    <message>
        <source>effective dimension</source>
        <translation>有效维数</translation>
    </message>
    <message>
        <source>all terms: {count}</source>
        <translation>总项数：{count}</translation>
    </message>
    <message>
        <source>The training loss plus the penalty, which is what the fit makes least. Many courses call it the structural risk.</source>
        <translation>训练损失加惩罚项，即拟合所最小化的量。许多课程称之为结构风险。</translation>
    </message>
    <message>
        <source>training E</source>
        <translation>训练误差 E</translation>
    </message>
    <message>
        <source>The mean loss on the training points.</source>
        <translation>训练点上的平均损失。</translation>
    </message>
    <message>
        <source>with the penalty (augmented)</source>
        <translation>加上惩罚（增广误差）</translation>
    </message>
    <message>
        <source>new points</source>
        <translation>新的点</translation>
    </message>
    <message>
        <source>The solver could not prove that this fit is the optimum.</source>
        <translation>求解器未能证明这个拟合是最优解。</translation>
    </message>
    <message>
        <source>unproved</source>
        <translation>未证明</translation>
    </message>
    <message>
        <source>Click the chart to set λ.</source>
        <translation>点击图表可设置 λ。</translation>
    </message>
    <message>
        <source>E + λΩ never falls as λ grows, so it chooses w, never λ.</source>
        <translation>λ 增大时 E + λΩ 不会下降，所以它只能用来选 w，不能选 λ。</translation>
    </message>
    <message>
        <source>On {points} the loss is least at λ = {best}.</source>
        <translation>在{points}上，λ = {best} 时损失最小。</translation>
    </message>
    <message>
        <source>λ = {lam} overfits: on {points} the loss is clearly lower at λ = {best}.</source>
        <translation>λ = {lam} 过拟合：在{points}上，λ = {best} 的损失明显更低。</translation>
    </message>
    <message>
        <source>λ = {lam} underfits: on {points}, as in training, the loss is clearly lower at λ = {best}.</source>
        <translation>λ = {lam} 欠拟合：在训练点和{points}上，λ = {best} 的损失都明显更低。</translation>
    </message>
    <message>
        <source>Your λ is outside the chart.</source>
        <translation>当前的 λ 在图外。</translation>
    </message>
    <message>
        <source>At λ = {lam} the effective dimension is {dimension} of {terms}.</source>
        <translation>λ = {lam} 时有效维数为 {dimension}（共 {terms} 项）。</translation>
    </message>
    <message>
        <source>Expected: from the true curve.</source>
        <translation>期望误差：由真实曲线算出。</translation>
    </message>
    <message>
        <source>Expected: on {count:,} fresh points.</source>
        <translation>期望值：用 {count:,} 个新点估计。</translation>
    </message>
    <message>
        <source>Held out in {folds} folds.</source>
        <translation>分 {folds} 折留出。</translation>
    </message>
    <message>
        <source>Too few points to hold any out.</source>
        <translation>点太少，无法留出。</translation>
    </message>
    <message>
        <source>held-out points</source>
        <translation>留出的点</translation>
    </message>
    <message>
        <source>fresh points</source>
        <translation>新抽取的点</translation>
    </message>
    <message>
        <source>Fitted to {used:,} of the {count:,} points.</source>
        <translation>拟合用了 {count:,} 个点中的 {used:,} 个。</translation>
    </message>
    <message>
        <source>The error on points that were left out of the fit. It estimates the error on new points.</source>
        <translation>未参加拟合的点上的误差，用来估计新的点上的误差。</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>The error to expect on new points from the same source.</source>
        <translation>在同一来源的新的点上的期望误差。</translation>
    </message>
    <message>
        <source>Noise and λ</source>
        <translation>噪声与 λ</translation>
    </message>
    <message>
        <source>An experiment on many random curves: the more noise there is, the larger the best λ.</source>
        <translation>在许多随机曲线上做的实验：噪声越大，最佳的 λ 越大。</translation>
    </message>
    <message>
        <source>Stochastic noise</source>
        <translation>随机噪声</translation>
    </message>
    <message>
        <source>Random errors in the points. Their variance is σ².</source>
        <translation>数据点中的随机误差，方差为 σ²。</translation>
    </message>
    <message>
        <source>Deterministic noise</source>
        <translation>确定性噪声</translation>
    </message>
    <message>
        <source>The part of the true curve that is too wiggly for the model. Q is the true curve&apos;s degree.</source>
        <translation>真实曲线中过于曲折、模型无法表示的部分。Q 是真实曲线的次数。</translation>
    </message>
    <message>
        <source>expected error</source>
        <translation>期望误差</translation>
    </message>
    <message>
        <source>The degree of this experiment&apos;s model</source>
        <translation>本实验中模型的次数</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>The number of points in each of this experiment&apos;s samples</source>
        <translation>本实验中每个样本的点数</translation>
    </message>
    <message>
        <source>L2 at degree {degree}, on {count:,} Legendre targets, {points} points each. Diamonds: best λ.</source>
        <translation>次数为 {degree} 的 L2 拟合，{count:,} 个勒让德目标函数，各 {points} 个点。菱形：最佳 λ。</translation>
    </message>
    <message>
        <source>The best λ is {calm} with no noise, {noisy} with random errors (σ² = {variance}), and {wiggly} with a target too wiggly for the model (order Q = {order}).</source>
        <translation>最佳 λ：无噪声时为 {calm}，有随机误差（σ² = {variance}）时为 {noisy}，目标曲折得超出模型的能力（阶数 Q = {order}）时为 {wiggly}。</translation>
    </message>
    <message>
        <source>underfitting</source>
        <translation>欠拟合</translation>
    </message>
    <message>
        <source>overfitting</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>The highest power in the polynomial. Drag the vertical line to change it.</source>
        <translation>多项式的最高次幂。拖动竖线可以改变它。</translation>
    </message>
    <message>
        <source>Three risks</source>
        <translation>三种风险</translation>
    </message>
    <message>
        <source>For each degree: the error on the training points, the error on new points, and the ceiling that theory puts on the second.</source>
        <translation>各次数下训练点上的误差、新的点上的误差，以及理论给出的后者的上界。</translation>
    </message>
    <message>
        <source>Empirical and expected risk</source>
        <translation>经验风险与期望风险</translation>
    </message>
    <message>
        <source>Structural risk</source>
        <translation>结构风险</translation>
    </message>
    <message>
        <source>Fit every degree with the present penalty, instead of with none</source>
        <translation>各个次数都带当前的惩罚项拟合，而不是不加惩罚</translation>
    </message>
    <message>
        <source>With the penalty</source>
        <translation>带惩罚项</translation>
    </message>
    <message>
        <source>The mean squared distance from the points to the fitted curve.</source>
        <translation>数据点到拟合曲线距离的平方的平均值。</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>best possible, {error}</source>
        <translation>理论最优 {error}</translation>
    </message>
    <message>
        <source>above 100%: says nothing</source>
        <translation>超过 100%：没有意义</translation>
    </message>
    <message>
        <source>says nothing</source>
        <translation>无意义</translation>
    </message>
    <message>
        <source>VC term</source>
        <translation>置信风险</translation>
    </message>
    <message>
        <source>N ≤ h:
no bound</source>
        <translation>N ≤ h：
无上界</translation>
    </message>
    <message>
        <source>The error on the points that the model was fitted to: the empirical risk.</source>
        <translation>用来拟合模型的点上的误差，即经验风险。</translation>
    </message>
    <message>
        <source>training (empirical)</source>
        <translation>训练（经验风险）</translation>
    </message>
    <message>
        <source>new (expected)</source>
        <translation>新的点（期望风险）</translation>
    </message>
    <message>
        <source>A ceiling on the error on new points, 95% sure: the training error plus the VC term. That term grows with the VC dimension h, and shrinks with the number of points N.</source>
        <translation>新的点上误差的上界，有 95% 的把握：训练误差加置信风险。置信风险随 VC 维 h 增大，随点数 N 减小。</translation>
    </message>
    <message>
        <source>ceiling (structural)</source>
        <translation>上界（结构风险）</translation>
    </message>
    <message>
        <source>This degree has no single optimum, so a tiny penalty picks one; or its fit is inexact.</source>
        <translation>这个次数没有唯一的最优解，由极小的惩罚选出一个；或者拟合不精确。</translation>
    </message>
    <message>
        <source>error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>The share of points that get the wrong class.</source>
        <translation>被分错类别的点所占的比例。</translation>
    </message>
    <message>
        <source>This fit uses monomials.</source>
        <translation>这个拟合用的是单项式。</translation>
    </message>
    <message>
        <source>With almost no penalty</source>
        <translation>几乎不加惩罚时</translation>
    </message>
    <message>
        <source>With no penalty</source>
        <translation>不加惩罚</translation>
    </message>
    <message>
        <source>{how}, degree {degree} has an empirical risk of {own}.</source>
        <translation>{how}时，{degree} 次模型的经验风险为 {own}。</translation>
    </message>
    <message>
        <source>{how}, degree {degree} errs {own} on its points and {new} on {points}.</source>
        <translation>{how}，{degree} 次模型在训练点上的误差为 {own}，在{points}上为 {new}。</translation>
    </message>
    <message>
        <source>{how}, degree {degree} overfits: {own} on its points but {new} on {points}, where degree {rival} does clearly better ({least}).</source>
        <translation>{how}，{degree} 次模型过拟合：训练点上为 {own}，{points}上却为 {new}，而 {rival} 次模型明显更好（{least}）。</translation>
    </message>
    <message>
        <source>{how}, degree {degree} underfits: {own} on its points and {new} on {points}. Degree {rival} does clearly better on both.</source>
        <translation>{how}，{degree} 次模型欠拟合：训练点上为 {own}，{points}上为 {new}。{rival} 次模型在两者上都明显更好。</translation>
    </message>
    <message>
        <source>The VC bound is about error rates, so regression has none.</source>
        <translation>VC 界针对的是错误率，所以回归没有这个界。</translation>
    </message>
    <message>
        <source>The bound (h = {h}, {sure} sure) is {bound}; a VC term of {term} needs {count:,} points.</source>
        <translation>上界（h = {h}，置信度 {sure}）为 {bound}；置信风险降到 {term} 需要 {count:,} 个点。</translation>
    </message>
    <message>
        <source>No number of points would give a bound below 100%.</source>
        <translation>点再多，上界也不会低于 100%。</translation>
    </message>
    <message>
        <source>There is no bound (h = {h}): one below 100% needs {count:,} points.</source>
        <translation>没有上界（h = {h}）：要低于 100% 需要 {count:,} 个点。</translation>
    </message>
    <message>
        <source>The bound of {bound} (h = {h}) says nothing: one below 100% needs {count:,} points.</source>
        <translation>上界 {bound}（h = {h}）没有意义：要低于 100% 需要 {count:,} 个点。</translation>
    </message>
    <message>
        <source>Shattering</source>
        <translation>打散</translation>
    </message>
    <message>
        <source>Tries every colouring of a few points. A model that separates them all shatters the points.</source>
        <translation>尝试几个点的所有涂色方式。全都能分开，就说模型打散了这些点。</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} 个点</translation>
    </message>
    <message>
        <source>Replace the points with {count} new ones, and try a line</source>
        <translation>换成 {count} 个新的点，并用直线尝试</translation>
    </message>
    <message>
        <source>Labellings</source>
        <translation>涂色方式</translation>
    </message>
    <message>
        <source>points N</source>
        <translation>点数 N</translation>
    </message>
    <message>
        <source>The number of points that are coloured.</source>
        <translation>被涂色的点的个数。</translation>
    </message>
    <message>
        <source>labellings</source>
        <translation>涂色方式数</translation>
    </message>
    <message>
        <source>The number of ways to colour them red and blue.</source>
        <translation>把它们涂成红色和蓝色的方式数。</translation>
    </message>
    <message>
        <source>Shattering needs 1 to {most} points in two classes.</source>
        <translation>打散需要 1 到 {most} 个二分类的点。</translation>
    </message>
    <message>
        <source>formula: 2·Σ ({less} choose k) = {allowed:,}, over k &lt; {h}</source>
        <translation>公式：2·Σ（{less} 选 k）= {allowed:,}，对 k &lt; {h} 求和</translation>
    </message>
    <message>
        <source>Terms that are switched off count too.</source>
        <translation>已关闭的项也计算在内。</translation>
    </message>
    <message>
        <source>Place points</source>
        <translation>放置样本点</translation>
    </message>
    <message>
        <source>VC dimension h = {h}</source>
        <translation>VC 维 h = {h}</translation>
    </message>
    <message>
        <source>a separating boundary</source>
        <translation>能分开的边界</translation>
    </message>
    <message>
        <source>It gets every point right.</source>
        <translation>它把每个点都分对了。</translation>
    </message>
    <message>
        <source>there is none</source>
        <translation>无法分开</translation>
    </message>
    <message>
        <source>No boundary of this degree gets every point right.</source>
        <translation>这个次数的任何边界都不能把每个点分对。</translation>
    </message>
    <message>
        <source>The most labellings that this degree can separate: the growth function.</source>
        <translation>这个次数最多能分开的涂色方式数，即增长函数。</translation>
    </message>
    <message>
        <source>your points</source>
        <translation>你的点</translation>
    </message>
    <message>
        <source>How many labellings of these points are separable.</source>
        <translation>这些点的涂色方式中有多少种能分开。</translation>
    </message>
    <message>
        <source>all labellings</source>
        <translation>全部涂色方式</translation>
    </message>
    <message>
        <source>Each point doubles their number.</source>
        <translation>每多一个点，方式数就翻一倍。</translation>
    </message>
    <message>
        <source>Trying each of the {total:,} labellings…</source>
        <translation>正在逐一尝试 {total:,} 种涂色方式…</translation>
    </message>
    <message>
        <source>A line separates {works:,} of the {total:,} labellings.</source>
        <translation>{total:,} 种涂色方式中，直线能分开 {works:,} 种。</translation>
    </message>
    <message>
        <source>Degree {degree} separates {works:,} of the {total:,} labellings.</source>
        <translation>{total:,} 种涂色方式中，{degree} 次模型能分开 {works:,} 种。</translation>
    </message>
    <message>
        <source>Another {count:,} are too close to call.</source>
        <translation>另有 {count:,} 种难以判定。</translation>
    </message>
    <message>
        <source>It shatters these points. The most that it can shatter is its VC dimension, h = {h}.</source>
        <translation>它打散了这些点。它最多能打散的点数就是它的 VC 维，h = {h}。</translation>
    </message>
    <message>
        <source>That is below the formula: the points are in a special position, such as three in line.</source>
        <translation>这比公式给出的少：这些点处于特殊位置，比如三点共线。</translation>
    </message>
    <message>
        <source>No {count} points can be shattered: its VC dimension is h = {h}.</source>
        <translation>任何 {count} 个点都无法被打散：该模型的 VC 维是 h = {h}。</translation>
    </message>
    <message>
        <source>Many fits</source>
        <translation>多次拟合</translation>
    </message>
    <message>
        <source>The same model, fitted to other samples of points. Their scatter is its variance.</source>
        <translation>用其他样本拟合同一个模型。各次拟合的分散程度就是方差。</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>拟合数</translation>
    </message>
    <message>
        <source>The number of samples to fit</source>
        <translation>要拟合的样本个数</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>How far a fit typically is from the average fit.</source>
        <translation>一次拟合通常离平均拟合有多远。</translation>
    </message>
    <message>
        <source>disagreement</source>
        <translation>分歧程度</translation>
    </message>
    <message>
        <source>The chance that two of the fits give a point different classes.</source>
        <translation>两次拟合把同一个点分到不同类别的概率。</translation>
    </message>
    <message>
        <source>one fit</source>
        <translation>一次拟合</translation>
    </message>
    <message>
        <source>The fit to one other sample of points.</source>
        <translation>对另一个样本的拟合。</translation>
    </message>
    <message>
        <source>their average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The fit with their mean weights.</source>
        <translation>取它们的平均权重得到的拟合。</translation>
    </message>
    <message>
        <source>Too few other samples have been fitted to compare them.</source>
        <translation>已拟合的其他样本太少，无法比较。</translation>
    </message>
    <message>
        <source>{count} fits, each to {size:,} fresh points.</source>
        <translation>拟合 {count} 次，每次用 {size:,} 个新点。</translation>
    </message>
    <message>
        <source>{count} fits, each to a resample of your points.</source>
        <translation>拟合 {count} 次，每次对你的点重采样。</translation>
    </message>
    <message>
        <source>They stray about {scatter} from their average. That number squared is the variance.</source>
        <translation>它们偏离平均曲线约 {scatter}，其平方就是方差。</translation>
    </message>
    <message>
        <source>On average, two of them disagree on {scatter} of points: that is variance.</source>
        <translation>任取两个，平均在 {scatter} 的点上判断不同：这就是方差。</translation>
    </message>
    <message>
        <source>Raise λ and watch how it changes.</source>
        <translation>增大 λ，看它如何变化。</translation>
    </message>
    <message>
        <source>No finite optimum, or inexact: {count} of them.</source>
        <translation>其中 {count} 次没有有限最优解或不精确。</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>偏差与方差</translation>
    </message>
    <message>
        <source>Splits the error on new points into noise, systematic error (bias) and scatter (variance).</source>
        <translation>把新的点上的误差分解为噪声、系统误差（偏差）和分散程度（方差）。</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The random error in the points, which no model can predict.</source>
        <translation>数据点中的随机误差，任何模型都无法预测。</translation>
    </message>
    <message>
        <source>bias²</source>
        <translation>偏差²</translation>
    </message>
    <message>
        <source>How far the average fit is from the true curve, squared.</source>
        <translation>平均拟合与真实曲线之差的平方。</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>How much the fit changes from one sample of points to the next.</source>
        <translation>换一个样本，拟合会变化多少。</translation>
    </message>
    <message>
        <source>The error on new points: the sum of all three.</source>
        <translation>新的点上的误差：三者之和。</translation>
    </message>
    <message>
        <source>Bias and variance need a known true curve.</source>
        <translation>偏差与方差需要已知的真实曲线。</translation>
    </message>
    <message>
        <source>Fitting the first samples…</source>
        <translation>正在拟合最初几组样本…</translation>
    </message>
    <message>
        <source>Over {count} fresh samples of {size:,} points.</source>
        <translation>基于 {count} 组新样本，每组 {size:,} 个点。</translation>
    </message>
    <message>
        <source>Inexact fits: {count:,}.</source>
        <translation>有 {count:,} 次拟合不精确。</translation>
    </message>
    <message>
        <source>Noise, bias² and variance add up to the expected error.</source>
        <translation>噪声、偏差² 与方差之和就是期望误差。</translation>
    </message>
    <message>
        <source>At λ = {lam}: noise {noise} + bias² {bias} + variance {variance} = expected error {expected}.</source>
        <translation>λ = {lam} 时：噪声 {noise} + 偏差² {bias} + 方差 {variance} = 期望误差 {expected}。</translation>
    </message>
    <message>
        <source>Averaged over samples, it is least at λ = {lam}.</source>
        <translation>对各个样本取平均，它在 λ = {lam} 时最小。</translation>
    </message>
    <message>
        <source>Any p</source>
        <translation>任意 p</translation>
    </message>
    <message>
        <source>L1 and L2 are two of a family of regions, one for each power p. Only those with corners on the axes give weights of exactly 0.</source>
        <translation>每个幂次 p 对应一种可行域，L1 和 L2 只是其中两种。只有在坐标轴上有角的可行域才会使权重恰好为 0。</translation>
    </message>
    <message>
        <source>The power in the ball&apos;s formula: 1 gives L1, and 2 gives L2.</source>
        <translation>球的公式中的幂次：取 1 是 L1，取 2 是 L2。</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦</translation>
    </message>
    <message>
        <source>A convex ball holds every chord between its points</source>
        <translation>凸的球包含其中任意两点之间的弦</translation>
    </message>
    <message>
        <source>The ball takes its radius from the budget of L1, L2 or the elastic net.</source>
        <translation>球的半径取自 L1、L2 或弹性网络的约束上限。</translation>
    </message>
    <message>
        <source>The balls count both weights alike.</source>
        <translation>范数球对两个权重一视同仁。</translation>
    </message>
    <message>
        <source>With a budget of {budget} there is no ball to draw. Move λ or C.</source>
        <translation>约束上限为 {budget} 时没有球可画。请调整 λ 或 C。</translation>
    </message>
    <message>
        <source>best in the ball</source>
        <translation>球内最优</translation>
    </message>
    <message>
        <source>{weight} = 0 exactly</source>
        <translation>{weight} 恰为 0</translation>
    </message>
    <message>
        <source>chord on the edge</source>
        <translation>弦在边缘上</translation>
    </message>
    <message>
        <source>chord outside</source>
        <translation>弦在球外</translation>
    </message>
    <message>
        <source>chord inside</source>
        <translation>弦在球内</translation>
    </message>
    <message>
        <source>Here s counts as one weight.</source>
        <translation>这里把 s 看作一个权重。</translation>
    </message>
    <message>
        <source>Below p = 1 a chord can leave the ball: it is not convex.</source>
        <translation>p &lt; 1 时，弦会跑到球外：球是非凸的。</translation>
    </message>
    <message>
        <source>At p = 1 the chord lies on the edge: the last convex ball, and it still has corners.</source>
        <translation>p = 1 时弦落在边缘上：这是最后一个凸的球，且仍有尖角。</translation>
    </message>
    <message>
        <source>Above p = 1 the ball is convex, with no corners on the axes.</source>
        <translation>p &gt; 1 时球是凸的，在坐标轴上没有尖角。</translation>
    </message>
    <message>
        <source>It holds the least loss of this plane, so it changes nothing: lower C to see it bind.</source>
        <translation>这个平面上损失最小的点就在球内，所以约束不起作用：减小 C 试试。</translation>
    </message>
    <message>
        <source>The optimum is on a corner, so {weight} is exactly 0.</source>
        <translation>最优解在尖角上，所以 {weight} 恰为 0。</translation>
    </message>
    <message>
        <source>The optimum is on a corner of the square, where both weights have the same size.</source>
        <translation>最优解在正方形的角上，两个权重大小相等。</translation>
    </message>
    <message>
        <source>The optimum is between two corners, so both weights stay.</source>
        <translation>最优解在两个尖角之间，两个权重都保留。</translation>
    </message>
    <message>
        <source>Nothing holds a weight at exactly 0.</source>
        <translation>没有什么能让权重恰好停在 0。</translation>
    </message>
    <message>
        <source>off by {residual}</source>
        <translation>残差 {residual}</translation>
    </message>
    <message>
        <source>Stationarity: the pull of the loss and the push of the budget cancel.</source>
        <translation>平稳性：损失的拉力与约束的推力相互抵消。</translation>
    </message>
    <message>
        <source>Feasibility: the size of the weights, Ω, is within the budget C.</source>
        <translation>可行性：权重的大小 Ω 不超过约束上限 C。</translation>
    </message>
    <message>
        <source>The multiplier is never negative: more budget cannot raise the least loss.</source>
        <translation>乘子不会为负：放宽上限不会使最小损失变大。</translation>
    </message>
    <message>
        <source>Complementary slackness: either the budget is used up, or its price λ is 0.</source>
        <translation>互补松弛：要么上限已用完，要么它的价格 λ 为 0。</translation>
    </message>
    <message>
        <source>The loss E, plus the price λ of each unit by which the weights&apos; size Ω exceeds C.</source>
        <translation>损失 E，加上权重大小 Ω 超出 C 的部分按价格 λ 所付的代价。</translation>
    </message>
    <message>
        <source>The four Karush–Kuhn–Tucker conditions. Weights are optimal just when all four hold.</source>
        <translation>四个 KKT 条件。当且仅当四条都成立时，权重是最优的。</translation>
    </message>
    <message>
        <source>Lagrangian at the probe</source>
        <translation>探针处的拉格朗日函数</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>拉格朗日函数</translation>
    </message>
    <message>
        <source>KKT conditions at the probe</source>
        <translation>探针处的 KKT 条件</translation>
    </message>
    <message>
        <source>Signs of an optimum (KKT)</source>
        <translation>最优解的条件（KKT）</translation>
    </message>
    <message>
        <source>least loss
in this plane</source>
        <translation>此平面上
损失最小处</translation>
    </message>
    <message>
        <source>magnified {times}×</source>
        <translation>放大 {times} 倍</translation>
    </message>
    <message>
        <source>within the budget</source>
        <translation>可行域：不超过上限</translation>
    </message>
    <message>
        <source>any pull in the triangle
leaves the fit in the corner</source>
        <translation>拉力落在三角形内，
拟合就留在尖角上</translation>
    </message>
    <message>
        <source>before this drag</source>
        <translation>拖动之前</translation>
    </message>
    <message>
        <source>the loss pulls
this way ({symbol})</source>
        <translation>损失把权重
往这边拉（{symbol}）</translation>
    </message>
    <message>
        <source>the budget pushes
back (−λ∇Ω)</source>
        <translation>约束把它
推回来（−λ∇Ω）</translation>
    </message>
    <message>
        <source>along the edge</source>
        <translation>沿边缘的分量</translation>
    </message>
    <message>
        <source>best fit</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>the loss keeps falling</source>
        <translation>损失一直下降</translation>
    </message>
    <message>
        <source>contours of E + λΩ</source>
        <translation>E + λΩ 的等高线</translation>
    </message>
    <message>
        <source>contour: loss = {loss}</source>
        <translation>等高线：损失 = {loss}</translation>
    </message>
    <message>
        <source>Constraint and contours</source>
        <translation>约束与等高线</translation>
    </message>
    <message>
        <source>Each position is a choice of weights. The best fit lies where the lowest contour of the loss touches the region that the budget allows.</source>
        <translation>每个位置代表一组权重。最优解位于损失最低的那条等高线碰到可行域的地方。</translation>
    </message>
    <message>
        <source>With a slightly larger budget C, the least loss would fall by λ for each unit added. E is the loss, Ω is the size of the weights, and ∇ is a gradient.</source>
        <translation>把约束上限 C 稍稍放宽，每增加一个单位，最小损失就下降 λ。E 是损失，Ω 是权重的大小，∇ 表示梯度。</translation>
    </message>
    <message>
        <source>both</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Lasso: the budget limits the sum of the weights&apos; sizes</source>
        <translation>Lasso：限制权重绝对值之和</translation>
    </message>
    <message>
        <source>Ridge: the budget limits the sum of the weights&apos; squares</source>
        <translation>岭回归：限制权重的平方和</translation>
    </message>
    <message>
        <source>Show L1 and L2 side by side</source>
        <translation>并排显示 L1 和 L2</translation>
    </message>
    <message>
        <source>Two weights</source>
        <translation>两个权重</translation>
    </message>
    <message>
        <source>The textbook picture: two weights, a λ that suits them, and contours that stand still</source>
        <translation>教科书上的图：两个权重、一个适合它们的 λ，等高线固定不动</translation>
    </message>
    <message>
        <source>Show the whole budget</source>
        <translation>显示整个可行域</translation>
    </message>
    <message>
        <source>Leave this slice, and draw one weight against all the others</source>
        <translation>离开这个切片，改画一个权重与其余全部权重</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Try other points of the edge</source>
        <translation>试探边缘上的其他点</translation>
    </message>
    <message>
        <source>Show the contours of E + λΩ instead of those of E</source>
        <translation>显示 E + λΩ 的等高线，而不是 E 的</translation>
    </message>
    <message>
        <source>The weights appear here once there is a fit.</source>
        <translation>有了拟合结果，权重就会显示在这里。</translation>
    </message>
    <message>
        <source>There are no weights to constrain.</source>
        <translation>没有可约束的权重。</translation>
    </message>
    <message>
        <source>Raise the degree, or switch a term on in the Feature lift panel.</source>
        <translation>请提高次数，或在“特征升维”面板中打开一项。</translation>
    </message>
    <message>
        <source>This picture needs at least two weights under the penalty.</source>
        <translation>此图至少需要两个受惩罚的权重。</translation>
    </message>
    <message>
        <source>s, the other weights</source>
        <translation>s，其余权重</translation>
    </message>
    <message>
        <source>yours, not the optimum</source>
        <translation>你的解，并非最优</translation>
    </message>
    <message>
        <source>The total size of all the other weights. Along this axis they grow and shrink in proportion, and left of 0 their signs are reversed.</source>
        <translation>其余所有权重的总大小。沿此轴它们按比例一起变大或变小；在 0 的左边，它们的符号都反过来。</translation>
    </message>
    <message>
        <source>The value of this one weight: under L1, usually the next one to leave 0. Click a term in the Feature lift panel to see another.</source>
        <translation>这一个权重的值：在 L1 下，通常是下一个将离开 0 的权重。在“特征升维”面板中点击别的项，即可换一个来看。</translation>
    </message>
    <message>
        <source>try λ</source>
        <translation>试探 λ</translation>
    </message>
    <message>
        <source>Stretch the budget&apos;s arrow. The λ at which the two arrows cancel is the multiplier.</source>
        <translation>拉伸约束的箭头。使两个箭头恰好抵消的 λ 就是乘子。</translation>
    </message>
    <message>
        <source>Slide to the optimum, then stretch λ</source>
        <translation>先滑到最优解，再伸缩 λ</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>One weight w has the loss (w − z)², so with no penalty it is z. L1 subtracts a fixed amount from its size and stops at 0, which is called soft-thresholding. L2 divides it by 1 + λ.</source>
        <translation>单个权重 w 的损失是 (w − z)²，不加惩罚时它等于 z。L1 把它的绝对值减去一个固定的量，减到 0 为止，这叫作软阈值。L2 则把它除以 1 + λ。</translation>
    </message>
    <message>
        <source>Lasso (L1): soft-thresholding</source>
        <translation>Lasso（L1）：软阈值</translation>
    </message>
    <message>
        <source>Ridge (L2): in proportion</source>
        <translation>岭回归（L2）：按比例收缩</translation>
    </message>
    <message>
        <source>λ of this example</source>
        <translation>本例的 λ</translation>
    </message>
    <message>
        <source>The strength of the penalty in these two charts. Your own fit keeps its λ.</source>
        <translation>这两幅图中的正则化系数。你自己的拟合仍用原来的 λ。</translation>
    </message>
    <message>
        <source>with the penalty</source>
        <translation>加惩罚</translation>
    </message>
    <message>
        <source>The weight with the least sum of loss and penalty.</source>
        <translation>使损失与惩罚项之和最小的权重。</translation>
    </message>
    <message>
        <source>with no penalty</source>
        <translation>不加惩罚</translation>
    </message>
    <message>
        <source>With no penalty, w equals z.</source>
        <translation>不加惩罚时，w 等于 z。</translation>
    </message>
    <message>
        <source>z, the weight with no penalty</source>
        <translation>z：不加惩罚时的权重</translation>
    </message>
    <message>
        <source>The loss of the weight w is (w − z)².</source>
        <translation>权重 w 的损失是 (w − z)²。</translation>
    </message>
    <message>
        <source>fitted weight w</source>
        <translation>拟合出的权重 w</translation>
    </message>
    <message>
        <source>An example with one weight, not your points. At λ = {lam}, the Lasso turns z = {z} into {l1}, and ridge turns it into {l2}.</source>
        <translation>这是只有一个权重的例子，与你的点无关。λ = {lam} 时，Lasso 把 z = {z} 变成 {l1}，岭回归把它变成 {l2}。</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>损失曲面</translation>
    </message>
    <message>
        <source>The floor is a choice of weights, and the height is their loss. The fit is the lowest point that lies over the region of the budget. Drag to turn the picture.</source>
        <translation>底面上的每个位置是一组权重，高度是它们的损失。拟合结果是可行域上方最低的点。拖动可旋转视角。</translation>
    </message>
    <message>
        <source>L0&apos;s region has no edge to draw on the surface.</source>
        <translation>L0 的可行域没有可以画在曲面上的边缘。</translation>
    </message>
    <message>
        <source>Drag to turn the picture.</source>
        <translation>拖动可旋转视角。</translation>
    </message>
    <message>
        <source>No finite optimum: the loss keeps falling as the weights grow.</source>
        <translation>没有有限的最优解：权重越大，损失越低。</translation>
    </message>
    <message>
        <source>This fit is not proved optimal, so a lower point may lie within the budget.</source>
        <translation>这个拟合未被证明最优，可行域内可能还有更低的点。</translation>
    </message>
    <message>
        <source>With no penalty, the fit sits at the least loss. Choose L1 or L2 to give it a budget.</source>
        <translation>不加惩罚时，拟合就落在损失最小处。选择 L1 或 L2，给它一个约束上限。</translation>
    </message>
    <message>
        <source>The bottom of the surface lies within the budget, so the fit sits there and λ = 0.</source>
        <translation>曲面的最低点就在可行域内，所以拟合结果就在那里，λ = 0。</translation>
    </message>
    <message>
        <source>Every weight shown is exactly 0, so the region is a single point. Lower λ to open it.</source>
        <translation>图中的权重都恰好为 0，可行域只是一个点。减小 λ 即可让它张开。</translation>
    </message>
    <message>
        <source>The fit is the lowest point inside the budget&apos;s wall, with a loss of {loss}.</source>
        <translation>拟合结果是约束围墙之内最低的点，损失为 {loss}。</translation>
    </message>
    <message>
        <source>Beyond the wall, the loss keeps falling.</source>
        <translation>在墙外，损失一直下降。</translation>
    </message>
    <message>
        <source>That is almost the least loss in this plane.</source>
        <translation>这已接近这个平面上的最小损失。</translation>
    </message>
    <message>
        <source>Beyond the wall, this plane goes down to {loss}.</source>
        <translation>在墙外，这个平面上的损失最低可到 {loss}。</translation>
    </message>
    <message>
        <source>The loss surface. Drag or use the arrow keys to turn it.</source>
        <translation>损失曲面。拖动或按方向键可旋转。</translation>
    </message>
    <message>
        <source>loss E</source>
        <translation>损失 E</translation>
    </message>
    <message>
        <source>s: joint size of the other {count} weights</source>
        <translation>s：其余 {count} 个权重合在一起的大小</translation>
    </message>
    <message>
        <source>at most {count} of these not 0</source>
        <translation>其中至多 {count} 个非零</translation>
    </message>
    <message>
        <source>With no penalty there is no budget, and so no Lagrange multiplier.</source>
        <translation>没有惩罚项就没有约束上限，也就没有拉格朗日乘子。</translation>
    </message>
    <message>
        <source>L0 only counts weights. A count has no slope, so there is no Lagrange multiplier.</source>
        <translation>L0 只数权重的个数。个数没有斜率，所以没有拉格朗日乘子。</translation>
    </message>
    <message>
        <source>λ = 0: the Lagrange multiplier is 0, since more budget would buy nothing.</source>
        <translation>λ = 0：拉格朗日乘子为 0，因为再放宽上限也换不来好处。</translation>
    </message>
    <message>
        <source>λ = {lam}, the Lagrange multiplier, is a price so high that no weight is worth it.</source>
        <translation>拉格朗日乘子 λ = {lam}：这个价格太高，没有一个权重值得。</translation>
    </message>
    <message>
        <source>λ = {lam} is the Lagrange multiplier: the price of one more unit of budget, in loss saved.</source>
        <translation>λ = {lam} 就是拉格朗日乘子：约束上限每多一个单位的价格，即它能减少的损失。</translation>
    </message>
    <message>
        <source>Here the contour is as thin as a needle.</source>
        <translation>这里的等高线细得像一根针。</translation>
    </message>
    <message>
        <source>The contours shift as the other weights change.</source>
        <translation>其余权重变化时，等高线会随之移动。</translation>
    </message>
    <message>
        <source>A slice, with the other weights held ({count}).</source>
        <translation>这是截面，其余 {count} 个权重固定。</translation>
    </message>
    <message>
        <source>A slice: the other weights ({count}) are held, and use {others} of C = {budget}.</source>
        <translation>这是截面：其余 {count} 个权重固定，占用 C = {budget} 中的 {others}。</translation>
    </message>
    <message>
        <source>Inexact: so large a budget needs λ below 1e−12. This is the fit at that λ. Try a smaller C.</source>
        <translation>不精确：这么大的约束上限需要 λ 小于 1e−12。图中是该 λ 下的拟合。请减小 C。</translation>
    </message>
    <message>
        <source>Inexact: this is the best subset found, but the search could not rule out a better one.</source>
        <translation>不精确：这是已找到的最好子集，但搜索未能排除更好的子集。</translation>
    </message>
    <message>
        <source>Inexact: the solver did not reach its tolerance. Try a larger λ, a lower degree, or scaling.</source>
        <translation>不精确：求解器未达到精度要求。请试试增大 λ、降低次数或缩放 x。</translation>
    </message>
    <message>
        <source>L0 does not limit their size; L1 or L2 would.</source>
        <translation>L0 不限制权重的大小，L1 或 L2 才会。</translation>
    </message>
    <message>
        <source>L1 or L2 with λ &gt; 0 stops them.</source>
        <translation>λ &gt; 0 的 L1 或 L2 能止住它们。</translation>
    </message>
    <message>
        <source>The budget is not used up: the least loss lies inside the region, so λ = 0. Drag the edge in.</source>
        <translation>约束不起作用：损失最小点在可行域内，所以 λ = 0。试着把边缘往里拖。</translation>
    </message>
    <message>
        <source>With λ = 0 nothing pulls the fit from the least loss. Drag the edge in.</source>
        <translation>λ = 0 时，没有什么把拟合拉离损失最小处。试着把边缘往里拖。</translation>
    </message>
    <message>
        <source>The optimum is also a lowest point of E + λΩ. With the hinge loss and L1, others can tie.</source>
        <translation>最优解也是 E + λΩ 的一个最低点。在合页损失加 L1 时，最低点可能不止一个。</translation>
    </message>
    <message>
        <source>The contours of E + λΩ circle the same point: the penalty λ and the budget C give one answer.</source>
        <translation>E + λΩ 的等高线环绕着同一个点：正则化系数 λ 与约束上限 C 给出同一个解。</translation>
    </message>
    <message>
        <source>L0 lets every weight shown take any value, so the fit has the least loss in this plane.</source>
        <translation>L0 允许图中的权重任意取值，所以拟合落在此平面内损失最小处。</translation>
    </message>
    <message>
        <source>L0 allows one of the two, so the region is the axes. It is not convex, and has no multiplier.</source>
        <translation>L0 只允许二者之一非零，所以可行域就是坐标轴。它非凸，也没有乘子。</translation>
    </message>
    <message>
        <source>L0 allows none of the weights shown, so the region is a single point.</source>
        <translation>L0 不允许图中任何权重非零，所以可行域只有一个点。</translation>
    </message>
    <message>
        <source>The weights shown use none of the budget, so the region is a single point.</source>
        <translation>图中的权重没有占用约束上限，可行域缩成一个点。</translation>
    </message>
    <message>
        <source>With one weight the region is an interval. At its end, the two arrows cancel.</source>
        <translation>只有一个权重时，可行域是一个区间。在它的端点，两个箭头相互抵消。</translation>
    </message>
    <message>
        <source>The fit is at or beside the least loss in this plane, so the touching contour is a dot.</source>
        <translation>解就在此平面损失最小处或紧挨着它，所以相切的等高线只是一个小点。</translation>
    </message>
    <message>
        <source>The contour touches where the two arrows cancel. No corner holds a weight at 0.</source>
        <translation>等高线在两个箭头抵消处与可行域相切。没有尖角能把权重卡在 0。</translation>
    </message>
    <message>
        <source>The contour touches a side, so {weight} is not 0: it saves enough loss to pay its price.</source>
        <translation>等高线碰到一条边，所以 {weight} 不为 0：它减少的损失抵得上它的价格。</translation>
    </message>
    <message>
        <source>The contour touches a side, so neither weight is 0. Drag the edge in to reach a corner.</source>
        <translation>等高线切在一条边上，所以两个权重都不为 0。把边缘往里拖，就会碰到尖角。</translation>
    </message>
    <message>
        <source>The contour touches a corner, so all weights but {weight} are exactly 0: none earns its price.</source>
        <translation>等高线碰到一个尖角，所以除 {weight} 外的权重都恰好为 0：它们都抵不上自己的价格。</translation>
    </message>
    <message>
        <source>The contour touches a corner, so {weight} is exactly 0: a unit of it would save only {saving} of loss, and costs {price}.</source>
        <translation>等高线碰到一个尖角，所以 {weight} 恰好为 0：它每单位只能减少 {saving} 的损失，价格却是 {price}。</translation>
    </message>
    <message>
        <source>Here ∇E = 0, so there is nothing to cancel: the Lagrange multiplier is 0.</source>
        <translation>这里 ∇E = 0，没有什么需要抵消：拉格朗日乘子为 0。</translation>
    </message>
    <message>
        <source>At λ = {lam} the two arrows cancel. That stretch is the Lagrange multiplier.</source>
        <translation>λ = {lam} 时两个箭头恰好抵消。这个伸缩倍数就是拉格朗日乘子。</translation>
    </message>
    <message>
        <source>Here {along} of −∇E runs along the edge. No λ can cancel that. Slide on.</source>
        <translation>这里 −∇E 沿边缘的分量为 {along}。任何 λ 都抵消不了它。请继续滑动。</translation>
    </message>
    <message>
        <source>Here −∇E points into the region, so the edge is not what holds the weights.</source>
        <translation>这里 −∇E 指向可行域内部，拦住权重的并不是边缘。</translation>
    </message>
    <message>
        <source>Nothing runs along the edge here, but λ = {lam} leaves {rest} over. Move “try λ” until they cancel.</source>
        <translation>这里已没有沿边缘的分量，但 λ = {lam} 时还差 {rest}。请调节“试探 λ”，直到两者抵消。</translation>
    </message>
    <message>
        <source>Why zeros?</source>
        <translation>为何出现 0？</translation>
    </message>
    <message>
        <source>Other points would give other contours. A corner catches many of them at the same place, where a weight is exactly 0. A round edge does not.</source>
        <translation>换一批点，等高线就会不同。许多等高线都会碰到同一个角，那里有一个权重恰好为 0。光滑的边缘则不会这样。</translation>
    </message>
    <message>
        <source>Optima of the resamples</source>
        <translation>各次重采样的最优解</translation>
    </message>
    <message>
        <source>The push on one weight</source>
        <translation>单个权重受到的推力</translation>
    </message>
    <message>
        <source>one weight w</source>
        <translation>单个权重 w</translation>
    </message>
    <message>
        <source>The value of any one weight.</source>
        <translation>任意一个权重的值。</translation>
    </message>
    <message>
        <source>push back to 0</source>
        <translation>推向 0 的力</translation>
    </message>
    <message>
        <source>The slope of the penalty, times λ.</source>
        <translation>惩罚项的斜率乘以 λ。</translation>
    </message>
    <message>
        <source>Draw other resamples</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>best fit to a resample</source>
        <translation>重采样的最优解</translation>
    </message>
    <message>
        <source>A resample draws as many points as you have from your own, with repeats.</source>
        <translation>重采样是从你的点中有放回地抽取同样多的点。</translation>
    </message>
    <message>
        <source>to your points</source>
        <translation>原数据的最优解</translation>
    </message>
    <message>
        <source>The best fit within the budget.</source>
        <translation>约束上限之内的最优解。</translation>
    </message>
    <message>
        <source>touching contour</source>
        <translation>相切的等高线</translation>
    </message>
    <message>
        <source>Weights with the same loss on your points as the best fit.</source>
        <translation>在你的点上，损失与最优解相同的那些权重。</translation>
    </message>
    <message>
        <source>This compares L1 with L2, at the λ or C that you set.</source>
        <translation>此图在你设定的 λ 或 C 下比较 L1 与 L2。</translation>
    </message>
    <message>
        <source>λ = 0: no push</source>
        <translation>λ = 0：没有推力</translation>
    </message>
    <message>
        <source>{norm}: {zeros} of {total} fits have {weight} = 0</source>
        <translation>{norm}：{total} 次拟合中 {zeros} 次 {weight} = 0</translation>
    </message>
    <message>
        <source>{norm}: {zeros} of {total} fits have a weight of 0</source>
        <translation>{norm}：{total} 次拟合中 {zeros} 次有权重为 0</translation>
    </message>
    <message>
        <source>A dot inside needs less than the budget.</source>
        <translation>落在内部的点没有用满约束上限。</translation>
    </message>
    <message>
        <source>Fits not proved optimal: {count}.</source>
        <translation>有 {count} 次拟合未能证明最优。</translation>
    </message>
    <message>
        <source>On these points L1 has λ = 0, so it does not push. Raise λ or lower C.</source>
        <translation>在这些点上 L1 的 λ = 0，所以没有推力。请增大 λ 或减小 C。</translation>
    </message>
    <message>
        <source>Here L1 makes every weight 0, so its region is a single point. Lower λ or raise C.</source>
        <translation>此时 L1 使所有权重都为 0，可行域只是一个点。请减小 λ 或增大 C。</translation>
    </message>
    <message>
        <source>No L1 refit gives a zero here: a weight stays at 0 only if the points pull on it by at most λ. Raise λ or lower C.</source>
        <translation>这里 L1 的重新拟合都没有得到零权重：只有数据对权重的拉力不超过 λ，它才会停在 0。请增大 λ 或减小 C。</translation>
    </message>
    <message>
        <source>Each dot is the fit to a resample. L1&apos;s push keeps its full strength near 0, so it holds a weight there. L2&apos;s push, 2λw, fades with w, so its dots only come close.</source>
        <translation>每个小点是一次重采样的拟合。L1 的推力在 0 附近不减弱，能把权重卡在 0；L2 的推力 2λw 随 w 消失，只能接近 0。</translation>
    </message>
    <message>
        <source>The lift in 3D</source>
        <translation>升到三维</translation>
    </message>
    <message>
        <source>Each point is raised to a height that is computed from its position. A flat plane can then separate points that no straight line could.</source>
        <translation>每个点按其位置算出一个高度并升上去。于是，直线分不开的点也能被一个平面分开。</translation>
    </message>
    <message>
        <source>Height of the points</source>
        <translation>点的高度</translation>
    </message>
    <message>
        <source>rise</source>
        <translation>升起</translation>
    </message>
    <message>
        <source>How far the points have risen from the floor</source>
        <translation>点从地面升起的程度</translation>
    </message>
    <message>
        <source>Let the points rise again</source>
        <translation>让点重新升起</translation>
    </message>
    <message>
        <source>Load rings, and raise them to x₁² + x₂²</source>
        <translation>载入圆环数据，并升到高度 x₁² + x₂²</translation>
    </message>
    <message>
        <source>Load XOR, and switch off every term but the cross x₁x₂</source>
        <translation>载入异或数据，只保留交叉项 x₁x₂</translation>
    </message>
    <message>
        <source>The lift in 3D is for two classes of points.</source>
        <translation>三维升维只适用于二分类。</translation>
    </message>
    <message>
        <source>non-linear part of f</source>
        <translation>f 的非线性部分</translation>
    </message>
    <message>
        <source>The straight line that fits the points best while they lie on the floor.</source>
        <translation>点还在地面上时，拟合得最好的直线。</translation>
    </message>
    <message>
        <source>fitted line</source>
        <translation>拟合直线</translation>
    </message>
    <message>
        <source>fitted plane</source>
        <translation>拟合平面</translation>
    </message>
    <message>
        <source>The model says red on one side of this flat plane, and blue on the other.</source>
        <translation>模型把这个平面的一侧判为红色，另一侧判为蓝色。</translation>
    </message>
    <message>
        <source>where it cuts the surface</source>
        <translation>与曲面的交线</translation>
    </message>
    <message>
        <source>The surface shows the height to which a point at any position would rise.</source>
        <translation>曲面表示任一位置的点会升到的高度。</translation>
    </message>
    <message>
        <source>boundary on the floor</source>
        <translation>地面上的边界</translation>
    </message>
    <message>
        <source>The decision boundary lies straight below the cut.</source>
        <translation>决策边界就在切口的正下方。</translation>
    </message>
    <message>
        <source>Not all of this is a proved optimum.</source>
        <translation>其中有些结果未能证明为最优。</translation>
    </message>
    <message>
        <source>A line with almost no penalty gets {line:,} of {count:,} points wrong.</source>
        <translation>几乎不加惩罚的直线把 {count:,} 个点分错 {line:,} 个。</translation>
    </message>
    <message>
        <source>Now let them rise.</source>
        <translation>现在让它们升起来。</translation>
    </message>
    <message>
        <source>The non-linear part of f raises no point above another. Choose another height, or try a higher degree or a smaller λ.</source>
        <translation>f 的非线性部分没有让各点分出高低。请换一种高度，或试试更高的次数、更小的 λ。</translation>
    </message>
    <message>
        <source>All points have the same {height}, so it cannot help.</source>
        <translation>所有点的 {height} 都相同，所以它帮不上忙。</translation>
    </message>
    <message>
        <source>Once they rise, the solved fit is a flat plane, which gets {wrong:,} wrong.</source>
        <translation>升起后，求解出的拟合是一个平面，它分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>Raised to {height}, a flat plane fitted likewise gets {wrong:,} wrong.</source>
        <translation>以 {height} 为高度升起后，同样拟合出的平面分错 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>The one term {height}, with all others switched off, can separate them all.</source>
        <translation>关闭其余各项，仅凭 {height} 一项就能全部分开。</translation>
    </message>
    <message>
        <source>Raised to {height}, they are all separated by a flat plane.</source>
        <translation>以 {height} 为高度升起后，一个平面就能全部分开。</translation>
    </message>
    <message>
        <source>the non-linear part of f</source>
        <translation>f 的非线性部分</translation>
    </message>
    <message>
        <source>The lifted points. Drag or use the arrow keys to turn them.</source>
        <translation>升维后的点。拖动或按方向键可旋转。</translation>
    </message>
    <message>
        <source>height: {name}</source>
        <translation>高度：{name}</translation>
    </message>
    <message>
        <source>Feature lift</source>
        <translation>特征升维</translation>
    </message>
    <message>
        <source>The model multiplies each of these terms by a weight and adds them up; a hollow tile has a weight of exactly 0. Click a term to see its weight among the contours.</source>
        <translation>模型把每一项乘以权重再相加；空心方块的权重恰好为 0。点击一项，就能在等高线图中看到它的权重。</translation>
    </message>
    <message>
        <source>The next term that you click goes on the horizontal axis of the contours. Shift+click does the same.</source>
        <translation>接下来点击的那一项会放到等高线图的横轴上。Shift+点击效果相同。</translation>
    </message>
    <message>
        <source>Plot a second term</source>
        <translation>再画一项</translation>
    </message>
    <message>
        <source>… {count} more</source>
        <translation>…另有 {count} 项</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>非零</translation>
    </message>
    <message>
        <source>The stronger the fill, the larger the weight. Its number gives its sign.</source>
        <translation>填色越浓，权重越大。正负看数字。</translation>
    </message>
    <message>
        <source>This term has no effect on the fit.</source>
        <translation>这一项对拟合没有影响。</translation>
    </message>
    <message>
        <source>This weight has an axis of its own in the plot of the contours.</source>
        <translation>这个权重在等高线图中单独占一条坐标轴。</translation>
    </message>
    <message>
        <source>on the axes</source>
        <translation>在坐标轴上</translation>
    </message>
    <message>
        <source>Switched off. Click to switch it on</source>
        <translation>已关闭，单击可启用</translation>
    </message>
    <message>
        <source>Click to return to the automatic choice of axes</source>
        <translation>点击恢复自动选择坐标轴</translation>
    </message>
    <message>
        <source>Click to put it on the vertical axis, or Shift+click for the horizontal one</source>
        <translation>点击放到纵轴，Shift+点击放到横轴</translation>
    </message>
    <message>
        <source>Right-click to switch it off</source>
        <translation>右键单击可关闭</translation>
    </message>
    <message>
        <source>The terms appear here once there is a fit.</source>
        <translation>有了拟合结果，各项就会显示在这里。</translation>
    </message>
    <message>
        <source>Ω counts b as a weight too.</source>
        <translation>Ω 把 b 也算作一个权重。</translation>
    </message>
    <message>
        <source>Terms switched off: {count}.</source>
        <translation>已关闭 {count} 项。</translation>
    </message>
    <message>
        <source>Those left on separate the points.</source>
        <translation>剩下的项能把点分开。</translation>
    </message>
    <message>
        <source>With b, that is enough to pass through every point.</source>
        <translation>加上 b，足以穿过每一个点。</translation>
    </message>
    <message>
        <source>Degree 0 has no weights, only b.</source>
        <translation>0 次模型没有权重，只有 b。</translation>
    </message>
    <message>
        <source>No weight is left, only b.</source>
        <translation>没有权重了，只剩 b。</translation>
    </message>
    <message>
        <source>1 weight, exactly 0.</source>
        <translation>1 个权重，恰为 0。</translation>
    </message>
    <message>
        <source>1 weight.</source>
        <translation>1 个权重。</translation>
    </message>
    <message>
        <source>{count} weights, {zeros} of them exactly 0.</source>
        <translation>{count} 个权重，其中 {zeros} 个恰为 0。</translation>
    </message>
    <message>
        <source>{count} weights, none of them 0.</source>
        <translation>{count} 个权重，都不为 0。</translation>
    </message>
    <message>
        <source>Whether the points are separable at this degree is too close to call.</source>
        <translation>在此次数下是否可分，难以判定。</translation>
    </message>
    <message>
        <source>Checking whether the points are separable…</source>
        <translation>正在检查是否可分…</translation>
    </message>
    <message>
        <source>The points are separable at this degree.</source>
        <translation>在此次数下，这些点可分。</translation>
    </message>
    <message>
        <source>The points are not separable here.</source>
        <translation>在此次数下，这些点不可分。</translation>
    </message>
    <message>
        <source>The points are not separable at any degree up to {most}.</source>
        <translation>直到 {most} 次，这些点都不可分。</translation>
    </message>
    <message>
        <source>Not separable up to degree {low}; above that it is too close to call.</source>
        <translation>直到 {low} 次都不可分；更高的次数难以判定。</translation>
    </message>
    <message>
        <source>Separable from degree {least} on; just below that it is too close to call.</source>
        <translation>从 {least} 次起可分；略低的次数难以判定。</translation>
    </message>
    <message>
        <source>Not separable here, but from degree {least} on, and perhaps sooner.</source>
        <translation>目前不可分，从 {least} 次起可分，也可能更早。</translation>
    </message>
    <message>
        <source>The points are not separable here, only from degree {least} on.</source>
        <translation>这些点目前不可分，从 {least} 次起才可分。</translation>
    </message>
    <message>
        <source>The points are separable at this degree, and at no lower one.</source>
        <translation>在此次数下这些点可分，再低就不可分。</translation>
    </message>
    <message>
        <source>The points are separable here, as they are from degree {least} on.</source>
        <translation>这些点目前可分，从 {least} 次起就可分。</translation>
    </message>
    <message>
        <source>The points are separable from degree {least} on, but the squared loss can miss some, with or without a penalty.</source>
        <translation>从 {least} 次起可分，但无论有没有惩罚项，平方损失都可能分错一些点。</translation>
    </message>
    <message>
        <source>The points are separable from degree {least} on, but the penalty accepts some mistakes.</source>
        <translation>从 {least} 次起这些点可分，但惩罚项宁可容忍一些错分。</translation>
    </message>
    <message>
        <source>The points are separable from degree {least} on, but this fit gets some wrong.</source>
        <translation>从 {least} 次起可分，但此拟合分错了一些点。</translation>
    </message>
    <message>
        <source>Terms and their weights</source>
        <translation>各项及其权重</translation>
    </message>
    <message>
        <source>Try your own</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Set the weights yourself, and see whether you can do better than the solver.</source>
        <translation>自己设置权重，看看能否胜过求解器。</translation>
    </message>
    <message>
        <source>Yours and the optimum</source>
        <translation>你的解与最优解</translation>
    </message>
    <message>
        <source>The loss E measures how badly the points are fitted, and the penalty Ω how large the weights are. The solver makes E + λΩ as small as it can.</source>
        <translation>损失 E 衡量拟合得有多差，惩罚项 Ω 衡量权重有多大。求解器让 E + λΩ 尽可能小。</translation>
    </message>
    <message>
        <source>Back to the optimum</source>
        <translation>回到最优解</translation>
    </message>
    <message>
        <source>All 0</source>
        <translation>全部置 0</translation>
    </message>
    <message>
        <source>The weight that you set.</source>
        <translation>你设置的权重。</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>The weight that the solver found.</source>
        <translation>求解器求得的权重。</translation>
    </message>
    <message>
        <source>A weight must be a number within ±1e50, unlike “{typed}”.</source>
        <translation>权重必须是 ±1e50 以内的数，“{typed}”不符合。</translation>
    </message>
    <message>
        <source>solver&apos;s</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>penalty Ω</source>
        <translation>惩罚项 Ω</translation>
    </message>
    <message>
        <source>Not the optimum: there is none, since larger weights can always lower the loss.</source>
        <translation>不是最优解：最优解并不存在，因为增大权重总能降低损失。</translation>
    </message>
    <message>
        <source>The solver could not prove its fit optimal, so yours may do better.</source>
        <translation>求解器未能证明它的拟合最优，你的解也许更好。</translation>
    </message>
    <message>
        <source>These are the optimum&apos;s weights. Try to beat them: slide, type, or drag the ring.</source>
        <translation>这就是最优解的权重。试着超过它：拖滑块、输入数值或拖动圆环。</translation>
    </message>
    <message>
        <source>Not the optimum, and not allowed: Ω = {used} is over the budget C = {limit}.</source>
        <translation>不是最优解，也不可行：Ω = {used} 超过了约束上限 C = {limit}。</translation>
    </message>
    <message>
        <source>Not the solver&apos;s weights, but as good as its optimum to eight digits.</source>
        <translation>与求解器的权重不同，但在八位有效数字内和最优解一样好。</translation>
    </message>
    <message>
        <source>Not the optimum: your loss E is {gap} higher.</source>
        <translation>不是最优解：你的损失 E 高出 {gap}。</translation>
    </message>
    <message>
        <source>Not the optimum: your loss is lower, but the penalty costs more than that saves. E + λΩ is {gap} higher.</source>
        <translation>不是最优解：你的损失更低，但多付的惩罚得不偿失，E + λΩ 高出 {gap}。</translation>
    </message>
    <message>
        <source>Not the optimum: your E + λΩ is {gap} higher.</source>
        <translation>不是最优解：你的 E + λΩ 高出 {gap}。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The column on this axis. The fit always uses all columns.</source>
        <translation>这条坐标轴显示的列。拟合始终使用所有列。</translation>
    </message>
    <message>
        <source>Point editor</source>
        <translation>样本点编辑器</translation>
    </message>
    <message>
        <source>Click here to add points</source>
        <translation>单击此处添加点</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移动样本点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>The training points, from which the model learns. Add, drag or erase them here.</source>
        <translation>模型用来学习的训练点。可以在这里添加、拖动或擦除。</translation>
    </message>
    <message>
        <source>Show the test points, as small hollow marks. No fit sees them.</source>
        <translation>用空心小标记显示测试点。拟合从不使用它们。</translation>
    </message>
    <message>
        <source>Show test</source>
        <translation>显示测试点</translation>
    </message>
    <message>
        <source>Place test</source>
        <translation>放置测试点</translation>
    </message>
    <message>
        <source>New points become test points</source>
        <translation>新放置的点作为测试点</translation>
    </message>
    <message>
        <source>Show all points</source>
        <translation>显示所有点</translation>
    </message>
    <message>
        <source>Clear all points</source>
        <translation>清空所有点</translation>
    </message>
    <message>
        <source>Selected: {count:,}. Drag them, or press Delete.</source>
        <translation>已选中 {count:,} 个点。可拖动，或按 Delete 删除。</translation>
    </message>
    <message>
        <source>Dragging a point edits these two columns.</source>
        <translation>拖动一个点会修改这两列。</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one.</source>
        <translation>点击添加点，或拖动已有的点。</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>{name}, test</source>
        <translation>{name}（测试）</translation>
    </message>
    <message>
        <source>Points: {count:,}.</source>
        <translation>共 {count:,} 个点。</translation>
    </message>
    <message>
        <source>{reds:,} red and {blues:,} blue.</source>
        <translation>红点 {reds:,} 个，蓝点 {blues:,} 个。</translation>
    </message>
    <message>
        <source>Class {red}: {reds:,}. Class {blue}: {blues:,}.</source>
        <translation>类别 {red}：{reds:,} 个。类别 {blue}：{blues:,} 个。</translation>
    </message>
    <message>
        <source>Add and drag</source>
        <translation>添加与拖动</translation>
    </message>
    <message>
        <source>Left click adds {left}, right click {right}. Drag a point to move it.</source>
        <translation>左键添加“{left}”点，右键添加“{right}”点。按住点可拖动。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Hold the left button to spray {left}, or the right to spray {right}.</source>
        <translation>按住左键喷洒“{left}”点，按住右键喷洒“{right}”点。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Brush over points to erase them.</source>
        <translation>在点上涂抹即可擦除。</translation>
    </message>
    <message>
        <source>Flip colour</source>
        <translation>翻转颜色</translation>
    </message>
    <message>
        <source>Click or brush over points to flip their colour.</source>
        <translation>单击或涂抹，即可翻转点的颜色。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag a box round points, then drag them or press Delete.</source>
        <translation>拖出方框选中点，再拖动它们或按 Delete 删除。</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag to pan. With any tool, the middle button pans too.</source>
        <translation>拖动即可平移。用任何工具时，鼠标中键也能平移。</translation>
    </message>
    <message>
        <source>Place this colour with the left button</source>
        <translation>用左键放置这种颜色</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加样本点</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷洒样本点</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除样本点</translation>
    </message>
    <message>
        <source>Predictions in training</source>
        <translation>训练中的预测</translation>
    </message>
    <message>
        <source>The model while gradient descent is still training it, at the step that you choose.</source>
        <translation>梯度下降训练途中的模型，停在你所选的那一步。</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>A point on this line is predicted exactly.</source>
        <translation>落在这条线上的点，预测完全准确。</translation>
    </message>
    <message>
        <source>predicted = actual</source>
        <translation>预测值 = 实际值</translation>
    </message>
    <message>
        <source>actual {name}</source>
        <translation>实际的 {name}</translation>
    </message>
    <message>
        <source>predicted {name}</source>
        <translation>预测的 {name}</translation>
    </message>
    <message>
        <source>The number that the model computes from all columns. The outermost bars include all beyond.</source>
        <translation>模型用所有列算出的数。两端的柱包含了更远处的所有点。</translation>
    </message>
    <message>
        <source>training points</source>
        <translation>训练点</translation>
    </message>
    <message>
        <source>says {name}</source>
        <translation>判为 {name}</translation>
    </message>
    <message>
        <source>What the model makes of each training point, using all its columns. No flat picture can show a boundary among so many, but a slice shows the fit along two of them.</source>
        <translation>模型用所有列对每个训练点作出的预测。这么多列的边界无法画在平面上，但切片可以显示模型沿其中两列的变化。</translation>
    </message>
    <message>
        <source>all columns</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>A slice varies only the two plotted columns, and holds the others.</source>
        <translation>切片只让图上的两列变化，其他列保持不变。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>f = {value} everywhere</source>
        <translation>处处 f = {value}</translation>
    </message>
    <message>
        <source>The fit predicts every training point exactly.</source>
        <translation>模型对每个训练点的预测都完全准确。</translation>
    </message>
    <message>
        <source>A typical prediction for a training point is off by {error} (the root mean squared error).</source>
        <translation>训练点的预测值通常偏差 {error}（均方根误差）。</translation>
    </message>
    <message>
        <source>The fit gets {mistakes:,} of {count:,} training points wrong.</source>
        <translation>{count:,} 个训练点中，模型分错了 {mistakes:,} 个。</translation>
    </message>
    <message>
        <source>The model has no other inputs, so this slice shows all of it.</source>
        <translation>模型没有其他输入，所以这个切片就是它的全貌。</translation>
    </message>
    <message>
        <source>Only a slice: the other columns are held at their means or first categories. The points have other values there.</source>
        <translation>这只是切片：其他列固定在均值或第一个类别，而各点在那些列上另有取值。</translation>
    </message>
    <message>
        <source>Only a slice: the other columns are held at their means. The points have other values there.</source>
        <translation>这只是切片：其他列固定在均值，而各点在那些列上另有取值。</translation>
    </message>
    <message>
        <source>In use: {used} of {count} weights.</source>
        <translation>{count} 个权重中有 {used} 个在使用。</translation>
    </message>
    <message>
        <source>They include {found} of the {useful} truly useful ones (green).</source>
        <translation>{useful} 个真正有用的（绿色）里选中了 {found} 个。</translation>
    </message>
    <message>
        <source>The columns are not standardized.</source>
        <translation>各列未经标准化。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The model multiplies each column by its weight and adds them up. A column whose weight is exactly 0 is not used. An outlined bar has an axis of its own among the contours: click a bar to put it there.</source>
        <translation>模型把每一列乘以它的权重再相加。权重恰好为 0 的列没有被使用。带边框的柱在等高线图中有自己的坐标轴：点击一根柱就能把它放上去。</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>标准化后</translation>
    </message>
    <message>
        <source>original units</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>The penalty acts on the weights of the scaled columns, which can be compared with each other. In original units, a weight is the change in f for one unit of its column.</source>
        <translation>惩罚作用于缩放后各列的权重，这些权重可以互相比较。在原始单位下，权重是该列每增加一个单位时 f 的变化量。</translation>
    </message>
    <message>
        <source>Show in green the columns from which the preset made the target.</source>
        <translation>用绿色标出预设数据生成目标值时用到的列。</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>The intercept is b = {value}.</source>
        <translation>截距 b = {value}。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Of the points that get a probability of 80%, about 80% should be in that class.</source>
        <translation>预测概率为 80% 的点中，应当约有 80% 确实属于该类。</translation>
    </message>
    <message>
        <source>Observed frequency against predicted probability</source>
        <translation>实际频率与预测概率</translation>
    </message>
    <message>
        <source>groups</source>
        <translation>分组数</translation>
    </message>
    <message>
        <source>The test points are grouped by their predicted probability.</source>
        <translation>测试点按预测概率分组。</translation>
    </message>
    <message>
        <source>A group of test points with about the same predicted probability.</source>
        <translation>预测概率相近的一组测试点。</translation>
    </message>
    <message>
        <source>The range in which the group&apos;s true share probably lies.</source>
        <translation>这一组的真实比例很可能落在此范围内。</translation>
    </message>
    <message>
        <source>On this line, the probabilities come true exactly.</source>
        <translation>在这条线上，预测概率与实际比例完全一致。</translation>
    </message>
    <message>
        <source>test points, and how many</source>
        <translation>测试点及其个数</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>完全校准</translation>
    </message>
    <message>
        <source>This needs test points. Choose a preset, or place some in the Points panel.</source>
        <translation>这里需要测试点。请选择预设数据，或在“样本点”面板中放置一些。</translation>
    </message>
    <message>
        <source>The mean probability that the fit gives to the points of a group.</source>
        <translation>拟合给一组点的平均概率。</translation>
    </message>
    <message>
        <source>P({red}) that the solved fit predicts</source>
        <translation>求解出的拟合预测的 P({red})</translation>
    </message>
    <message>
        <source>The share of a group&apos;s points that really are in this class.</source>
        <translation>一组点中确实属于该类的比例。</translation>
    </message>
    <message>
        <source>share that is {red}</source>
        <translation>“{red}”的实际占比</translation>
    </message>
    <message>
        <source>The fit at this step</source>
        <translation>这一步的拟合</translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>The mean loss on the held-out points.</source>
        <translation>留出点上的平均损失。</translation>
    </message>
    <message>
        <source>training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>The mean loss on the points that the descent learns from.</source>
        <translation>参加训练的点上的平均损失。</translation>
    </message>
    <message>
        <source>step {step:,}</source>
        <translation>第 {step:,} 步</translation>
    </message>
    <message>
        <source>Keep a quarter of the training points out of the descent, to see when to stop</source>
        <translation>留出四分之一的训练点不参与下降，用来判断何时停止</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Boundary in training</source>
        <translation>训练中的边界</translation>
    </message>
    <message>
        <source>Draw the fit at the early stop beside the L2 fit whose weights are as large</source>
        <translation>把早停时的拟合与权重大小相同的 L2 拟合画在一起</translation>
    </message>
    <message>
        <source>Early stop and L2</source>
        <translation>早停法与 L2</translation>
    </message>
    <message>
        <source>Curve in training</source>
        <translation>训练中的曲线</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>当前步</translation>
    </message>
    <message>
        <source>The model after this many steps.</source>
        <translation>走了这么多步之后的模型。</translation>
    </message>
    <message>
        <source>The descent never learns from the faint points. They only judge it.</source>
        <translation>淡色的点不参加训练，只用来验证。</translation>
    </message>
    <message>
        <source>faint: held out</source>
        <translation>淡色：留出点</translation>
    </message>
    <message>
        <source>early stop</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>The exact L2 fit whose weights are as large as those of the early stop.</source>
        <translation>权重大小与早停时相同的精确 L2 拟合。</translation>
    </message>
    <message>
        <source>L2 fit</source>
        <translation>L2 拟合</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>L0 has no slope to descend, so this uses L1.</source>
        <translation>L0 没有坡度可供下降，所以这里改用 L1。</translation>
    </message>
    <message>
        <source>The step at which the loss on the held-out points is least.</source>
        <translation>留出点上损失最低的那一步。</translation>
    </message>
    <message>
        <source>This is the descent, not the solved fit. It diverges, and is cut off at step {step:,}.</source>
        <translation>图中是梯度下降，不是求解出的拟合。下降发散，已在第 {step:,} 步中止。</translation>
    </message>
    <message>
        <source>An early stop needs held-out points. Switch on Validate, or add more points.</source>
        <translation>早停法需要留出的点。请打开“验证”，或多加一些点。</translation>
    </message>
    <message>
        <source>This is the descent, not the solved fit.</source>
        <translation>图中是梯度下降，不是求解出的拟合。</translation>
    </message>
    <message>
        <source>After step {step} this is an estimate, until every step is computed.</source>
        <translation>第 {step} 步之后暂为估计值，正在逐步精确计算。</translation>
    </message>
    <message>
        <source>Of the {total:,} training points it learns from {count:,} and holds out {held:,}.</source>
        <translation>它从 {total:,} 个训练点中取 {count:,} 个用于学习，留出 {held:,} 个。</translation>
    </message>
    <message>
        <source>It starts at w = 0, learns from {count:,} training points and holds out {held:,} to judge it.</source>
        <translation>它从 w = 0 出发，用 {count:,} 个训练点学习，另留出 {held:,} 个用于验证。</translation>
    </message>
    <message>
        <source>It starts at w = 0 and learns from all {count:,} training points.</source>
        <translation>它从 w = 0 出发，用全部 {count:,} 个训练点学习。</translation>
    </message>
    <message>
        <source>Stopping at step {step:,} gives the same Σw² as L2 at λ = {lam}: validation loss {stopped} against {rival}.</source>
        <translation>在第 {step:,} 步停止，Σw² 与 λ = {lam} 的 L2 相同：验证损失分别为 {stopped} 和 {rival}。</translation>
    </message>
    <message>
        <source>Stopping at step {step:,} leaves every weight at 0, like L2 at a vast λ: validation loss {stopped} against {rival}.</source>
        <translation>在第 {step:,} 步停止，权重全为 0，如同 λ 极大的 L2：验证损失分别为 {stopped} 和 {rival}。</translation>
    </message>
    <message>
        <source>Stopping at step {step:,} gives validation loss {stopped}, and L2 at λ = {lam} gives {rival}.</source>
        <translation>在第 {step:,} 步停止，验证损失为 {stopped}；λ = {lam} 的 L2 则为 {rival}。</translation>
    </message>
    <message>
        <source>The L2 fit is inexact.</source>
        <translation>L2 拟合不精确。</translation>
    </message>
    <message>
        <source>Choose no penalty to see stopping alone.</source>
        <translation>把惩罚项设为“无”，可单看早停的效果。</translation>
    </message>
    <message>
        <source>Stopping is not clearly better than going on.</source>
        <translation>早停并不明显优于继续训练。</translation>
    </message>
    <message>
        <source>The rate η = {rate} is too large: steps overshoot by more and more, and the descent diverges. Lower the rate.</source>
        <translation>学习率 η = {rate} 太大：每一步都冲过头，且越冲越远，下降发散。请调小学习率。</translation>
    </message>
    <message>
        <source>The rate η = {rate} is too large: steps overshoot, so the loss bounces and does not settle. Lower the rate.</source>
        <translation>学习率 η = {rate} 太大：每一步都冲过头，损失来回振荡，无法收敛。请调小学习率。</translation>
    </message>
    <message>
        <source>every weight</source>
        <translation>每个权重</translation>
    </message>
    <message>
        <source>Each step decays a weight, moves it downhill and pulls it towards 0.</source>
        <translation>每一步都让权重衰减、下坡，再把它拉向 0。</translation>
    </message>
    <message>
        <source>At each step, L1 moves {weights} by {pull} towards 0, but never past 0.</source>
        <translation>每一步，L1 都把{weights}向 0 移动 {pull}，但不会越过 0。</translation>
    </message>
    <message>
        <source>Each step multiplies {weights} by {share}: L2 is weight decay.</source>
        <translation>每一步都把{weights}乘以 {share}：L2 就是权重衰减。</translation>
    </message>
    <message>
        <source>This model has only b, which is not penalised.</source>
        <translation>此模型只有 b，而 b 不受惩罚。</translation>
    </message>
    <message>
        <source>With λ = 0, each step only follows a subgradient.</source>
        <translation>λ = 0 时，每一步只是沿次梯度下降。</translation>
    </message>
    <message>
        <source>With λ = 0, each step only goes downhill.</source>
        <translation>λ = 0 时，每一步只是往下坡走。</translation>
    </message>
    <message>
        <source>No points are held out, so nothing says when to stop.</source>
        <translation>没有留出的点，无从判断何时停止。</translation>
    </message>
    <message>
        <source>Step {last:,} overfits: validation loss is clearly lower at step {stop:,}.</source>
        <translation>第 {last:,} 步已过拟合：第 {stop:,} 步的验证损失明显更低。</translation>
    </message>
    <message>
        <source>Validation loss is least at step {stop:,}: {least}, against {final} at step {last:,}.</source>
        <translation>验证损失在第 {stop:,} 步最小，为 {least}；第 {last:,} 步为 {final}。</translation>
    </message>
    <message>
        <source>At step {last:,}, validation loss is still within {share} of its least.</source>
        <translation>到第 {last:,} 步，验证损失与其最小值相差仍不到 {share}。</translation>
    </message>
    <message>
        <source>These contours are inexact: the solver could not prove where their lowest point is.</source>
        <translation>这些等高线不精确：求解器未能证明最低点的位置。</translation>
    </message>
    <message>
        <source>The rate is too large: the steps overshoot and never settle.</source>
        <translation>学习率太大：每一步都冲过头，始终无法收敛。</translation>
    </message>
    <message>
        <source>Both of these weights stay at 0, so the descent never leaves the start.</source>
        <translation>这两个权重始终为 0，所以轨迹一直停在起点。</translation>
    </message>
    <message>
        <source>These contours have no lowest point, so the descent never arrives.</source>
        <translation>这些等高线没有最低点，下降永远到不了头。</translation>
    </message>
    <message>
        <source>This loss has corners, so the steps may keep jittering around the bottom.</source>
        <translation>这种损失有折角，所以各步可能一直在最低处附近抖动。</translation>
    </message>
    <message>
        <source>The descent heads for the bottom of the contours.</source>
        <translation>梯度下降朝等高线的最低处前进。</translation>
    </message>
    <message>
        <source>The intercept b is refitted everywhere.</source>
        <translation>截距 b 在每个位置都重新拟合。</translation>
    </message>
    <message>
        <source>Losses and the margin</source>
        <translation>损失与间隔</translation>
    </message>
    <message>
        <source>A loss says what one point costs. Training makes the mean of these costs small.</source>
        <translation>损失是一个点的代价。训练就是让这些代价的平均值变小。</translation>
    </message>
    <message>
        <source>loss of one point</source>
        <translation>单个点的损失</translation>
    </message>
    <message>
        <source>What a point costs. The 0/1 loss only counts mistakes.</source>
        <translation>一个点的代价。0/1 损失只数错分的个数。</translation>
    </message>
    <message>
        <source>The loss of each point</source>
        <translation>每个点的损失</translation>
    </message>
    <message>
        <source>Loss of each point</source>
        <translation>各点的损失</translation>
    </message>
    <message>
        <source>How far the curve lies above or below a point: the residual.</source>
        <translation>曲线比一个点高或低多少，即残差。</translation>
    </message>
    <message>
        <source>miss f − y of the solved fit</source>
        <translation>求解出的拟合的残差 f − y</translation>
    </message>
    <message>
        <source>The score f times the label y, which is +1 or −1. It is negative on the wrong side.</source>
        <translation>得分 f 乘以标签 y（+1 或 −1）。分错时为负。</translation>
    </message>
    <message>
        <source>margin y·f of the solved fit</source>
        <translation>求解出的拟合的间隔 y·f</translation>
    </message>
    <message>
        <source>0/1 (a mistake)</source>
        <translation>0/1（错分）</translation>
    </message>
    <message>
        <source>wrong side</source>
        <translation>分错</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>分对</translation>
    </message>
    <message>
        <source>Off the scale, drawn at its edge: {count:,}.</source>
        <translation>有 {count:,} 个点超出范围，画在边上。</translation>
    </message>
    <message>
        <source>squared loss</source>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>Odds and log loss</source>
        <translation>几率与对数损失</translation>
    </message>
    <message>
        <source>How a score becomes a probability, and what that probability costs if it is wrong.</source>
        <translation>得分如何变成概率，以及这个概率错了要付出多大代价。</translation>
    </message>
    <message>
        <source>The score f, read as the logarithm of the odds. At 0 both classes are equally likely.</source>
        <translation>把得分 f 看作几率的对数。为 0 时两类的可能性相同。</translation>
    </message>
    <message>
        <source>log-odds f of the solved fit</source>
        <translation>求解出的拟合的对数几率 f</translation>
    </message>
    <message>
        <source>Probability against log-odds</source>
        <translation>概率随对数几率的变化</translation>
    </message>
    <message>
        <source>log loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>Minus the logarithm of the probability of the true class.</source>
        <translation>真实类别的概率的负对数。</translation>
    </message>
    <message>
        <source>Log loss against probability</source>
        <translation>对数损失随概率的变化</translation>
    </message>
    <message>
        <source>The probability that the fit gives to this class.</source>
        <translation>拟合给这个类别的概率。</translation>
    </message>
    <message>
        <source>Scores beyond ±{reach} are drawn at the ends.</source>
        <translation>超出 ±{reach} 的得分画在两端。</translation>
    </message>
    <message>
        <source>The curve 1 / (1 + exp(−f)), which turns a score into a probability.</source>
        <translation>曲线 1 / (1 + exp(−f))，它把得分变成概率。</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoid 函数</translation>
    </message>
    <message>
        <source>What a point of this class costs at each probability.</source>
        <translation>这一类的点在各个概率下的代价。</translation>
    </message>
    <message>
        <source>loss if {name}</source>
        <translation>为“{name}”时的损失</translation>
    </message>
    <message>
        <source>probe (drag it)</source>
        <translation>探针（可拖动）</translation>
    </message>
    <message>
        <source>A score to try out. It does not change the fit.</source>
        <translation>用来试验的得分，不会改变拟合。</translation>
    </message>
    <message>
        <source>Update rule</source>
        <translation>更新规则</translation>
    </message>
    <message>
        <source>How one weight changes in the next step, from left to right. η is the learning rate, and ∂E/∂w the slope of the loss.</source>
        <translation>从左到右是一个权重在下一步的变化过程。η 是学习率，∂E/∂w 是损失的斜率。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>downhill</source>
        <translation>下坡</translation>
    </message>
    <message>
        <source>by {amount}</source>
        <translation>移动 {amount}</translation>
    </message>
    <message>
        <source>towards 0</source>
        <translation>拉向 0</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Runaway weights</source>
        <translation>失控的权重</translation>
    </message>
    <message>
        <source>Gradient descent with no penalty and with L2. If the points can be separated, only a penalty or an early stop keeps the weights small.</source>
        <translation>不加惩罚项和加 L2 的梯度下降。若点是可分的，只有惩罚项或早停才能使权重不变大。</translation>
    </message>
    <message>
        <source>Size of the weights against the step</source>
        <translation>权重大小随步数的变化</translation>
    </message>
    <message>
        <source>The length of the vector of weights, √Σw², without the intercept.</source>
        <translation>权重向量的长度 √Σw²，不含截距。</translation>
    </message>
    <message>
        <source>size ‖w‖</source>
        <translation>大小 ‖w‖</translation>
    </message>
    <message>
        <source>Training loss against the step</source>
        <translation>训练损失随步数的变化</translation>
    </message>
    <message>
        <source>The mean loss of the model at each step, without the penalty.</source>
        <translation>模型在每一步的平均损失，不含惩罚项。</translation>
    </message>
    <message>
        <source>training loss E</source>
        <translation>训练损失 E</translation>
    </message>
    <message>
        <source>How each descent ends</source>
        <translation>各次下降的结局</translation>
    </message>
    <message>
        <source>Where each run ends. A row has the colour of its line, and the last row is the dot.</source>
        <translation>每次训练的最终结果。每行与对应曲线同色，最后一行对应图中的圆点。</translation>
    </message>
    <message>
        <source>Give each training point a feature that is 1 at that point and 0 everywhere else</source>
        <translation>给每个训练点一个专属特征：在该点为 1，在别处都为 0</translation>
    </message>
    <message>
        <source>A feature for each point</source>
        <translation>每点一个特征</translation>
    </message>
    <message>
        <source>λ of the L2 run</source>
        <translation>L2 的 λ</translation>
    </message>
    <message>
        <source>The strength of the penalty in this panel only.</source>
        <translation>仅用于本面板的正则化系数。</translation>
    </message>
    <message>
        <source>no penalty, stopped at step {step:,}</source>
        <translation>无惩罚，第 {step:,} 步停止</translation>
    </message>
    <message>
        <source>separate runs of {steps:,} steps</source>
        <translation>另行训练，各 {steps:,} 步</translation>
    </message>
    <message>
        <source>no penalty, no extra features</source>
        <translation>无惩罚，无专属特征</translation>
    </message>
    <message>
        <source>L2, λ = {lam}</source>
        <translation>L2，λ = {lam}</translation>
    </message>
    <message>
        <source>A sample: {used:,} of {total:,} points.</source>
        <translation>抽样：{total:,} 个点中的 {used:,} 个。</translation>
    </message>
    <message>
        <source>The points are separable, given more steps, so with no penalty ‖w‖ grows without end. L2 gives it a limit.</source>
        <translation>这些点可分（还需更多步），所以不加惩罚时 ‖w‖ 无限增长；L2 使它有极限。</translation>
    </message>
    <message>
        <source>The points are separable, so with no penalty ‖w‖ grows without end. L2 gives it a limit.</source>
        <translation>这些点可分，所以不加惩罚时 ‖w‖ 无限增长；L2 使它有极限。</translation>
    </message>
    <message>
        <source>With no penalty the loss has no least value, so ‖w‖ grows without end. L2 gives it a limit.</source>
        <translation>不加惩罚时损失没有最小值，所以 ‖w‖ 无限增长；L2 使它有极限。</translation>
    </message>
    <message>
        <source>It is too close to call whether ‖w‖ has a limit with no penalty. L2 gives it one.</source>
        <translation>不加惩罚时 ‖w‖ 是否有极限难以判定；L2 使它有极限。</translation>
    </message>
    <message>
        <source>This loss always has a least value, so ‖w‖ cannot run away.</source>
        <translation>这种损失总有最小值，所以 ‖w‖ 不会失控。</translation>
    </message>
    <message>
        <source>This model cannot separate the points, so even with no penalty ‖w‖ has a limit, {limit}.</source>
        <translation>此模型分不开这些点，即使不加惩罚，‖w‖ 也有极限 {limit}。</translation>
    </message>
    <message>
        <source>This loss always has a least value: with no penalty, at ‖w‖ = {limit}.</source>
        <translation>这种损失总有最小值：不加惩罚时在 ‖w‖ = {limit} 处。</translation>
    </message>
    <message>
        <source>On the test points, the L2 run does clearly better than no penalty.</source>
        <translation>在测试点上，L2 明显优于无惩罚。</translation>
    </message>
    <message>
        <source>On the test points, no penalty does clearly better than the L2 run.</source>
        <translation>在测试点上，无惩罚明显优于 L2。</translation>
    </message>
    <message>
        <source>On the test points, the L2 run is not clearly better or worse.</source>
        <translation>在测试点上，L2 与无惩罚没有明显差别。</translation>
    </message>
    <message>
        <source>Only test points can show whether L2 predicts better.</source>
        <translation>L2 是否预测得更好，只有测试点才能说明。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>With its own feature a point can be memorised: training {measure} goes from {before} to {after}.</source>
        <translation>有了专属特征，每个点都可以被死记下来：训练{measure}从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>New points have none of them.</source>
        <translation>新的点没有这些特征。</translation>
    </message>
    <message>
        <source>New points have none of them: test {measure} {before}, then {after}.</source>
        <translation>新的点没有这些特征：测试{measure}从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Drawn: {count:,} of {total:,}.</source>
        <translation>画出了 {total:,} 个点中的 {count:,} 个。</translation>
    </message>
    <message>
        <source>There is no finite optimum.</source>
        <translation>没有有限的最优解。</translation>
    </message>
    <message>
        <source>The fit is inexact.</source>
        <translation>拟合不精确。</translation>
    </message>
    <message>
        <source>A curve has no classes, so it gives no probabilities.</source>
        <translation>曲线没有类别，所以不给出概率。</translation>
    </message>
    <message>
        <source>This loss gives scores, but no probabilities.</source>
        <translation>这种损失只给出得分，不给出概率。</translation>
    </message>
    <message>
        <source>The solved fit gets {count:,} of {total:,} wrong. A score of exactly 0 counts as {blue}, and that is the score of {ties:,} of the {total:,}.</source>
        <translation>求解出的拟合在 {total:,} 个点中分错 {count:,} 个。得分恰为 0 时判为“{blue}”，这样的点有 {ties:,} 个。</translation>
    </message>
    <message>
        <source>The solved fit gets {count:,} of {total:,} wrong (left of 0). The 0/1 loss has no slope, so training uses the bold line.</source>
        <translation>求解出的拟合在 {total:,} 个点中分错 {count:,} 个（0 的左侧）。0/1 损失没有坡度，所以训练用的是粗线。</translation>
    </message>
    <message>
        <source>The solved fit passes through every training point, so none of them costs anything.</source>
        <translation>求解出的拟合穿过每个训练点，所以各点的损失都是 0。</translation>
    </message>
    <message>
        <source>Twice the miss costs four times as much. The solved fit misses its worst point by {miss}, which makes {share} of the whole loss.</source>
        <translation>残差加倍，损失变为四倍。求解出的拟合最大的残差为 {miss}，该点占总损失的 {share}。</translation>
    </message>
    <message>
        <source>Log-odds {score} means odds of {odds} to 1, so P({red}) = {chance}. That costs {if_red} if the point is {red}, and {if_blue} if it is {blue}.</source>
        <translation>对数几率 {score} 即几率 {odds} 比 1，所以 P({red}) = {chance}。该点若为“{red}”，损失是 {if_red}；若为“{blue}”，则是 {if_blue}。</translation>
    </message>
    <message>
        <source>On {count:,} test points the solved fit is {confidence} sure on average, and right {accuracy} of the time.</source>
        <translation>在 {count:,} 个测试点上，求解出的拟合平均有 {confidence} 的把握，实际正确率为 {accuracy}。</translation>
    </message>
    <message>
        <source>It is too sure of itself.</source>
        <translation>它过于自信。</translation>
    </message>
    <message>
        <source>It is too timid.</source>
        <translation>它过于保守。</translation>
    </message>
    <message>
        <source>The two agree, within chance.</source>
        <translation>在随机误差范围内，两者一致。</translation>
    </message>
    <message>
        <source>How many steps gradient descent has taken. Click the chart, or drag the line, to choose one.</source>
        <translation>梯度下降已走的步数。点击图表或拖动竖线来选择。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Training starts with every weight at 0, and takes many small steps down the loss.</source>
        <translation>训练从所有权重为 0 开始，沿着损失下降的方向一小步一小步地走。</translation>
    </message>
    <message>
        <source>Loss against the step</source>
        <translation>损失随步数的变化</translation>
    </message>
    <message>
        <source>{count:,} steps</source>
        <translation>{count:,} 步</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>总步数</translation>
    </message>
    <message>
        <source>How many steps the descent takes in all.</source>
        <translation>梯度下降总共走多少步。</translation>
    </message>
    <message>
        <source>Back to step 0</source>
        <translation>回到第 0 步</translation>
    </message>
    <message>
        <source>Take one step</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>The step of the descent that the panels show.</source>
        <translation>各面板显示的是梯度下降的第几步。</translation>
    </message>
    <message>
        <source>rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>The learning rate: how large a step is. Too large a step overshoots.</source>
        <translation>学习率：每一步的大小。步子太大会冲过头。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Choose a learning rate that is safe for these points</source>
        <translation>自动选择对这些点安全的学习率</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>loss of the descent</source>
        <translation>梯度下降的损失</translation>
    </message>
    <message>
        <source>training: {count:,} points</source>
        <translation>训练：{count:,} 个点</translation>
    </message>
    <message>
        <source>validation: {count:,} held out</source>
        <translation>验证：留出 {count:,} 个</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>The path of gradient descent through the plane of two weights, seen from above.</source>
        <translation>俯视梯度下降在两个权重的平面上走过的路径。</translation>
    </message>
    <message>
        <source>The descent over the contours</source>
        <translation>等高线上的下降轨迹</translation>
    </message>
    <message>
        <source>A plane shows two weights, and your model has {count}.</source>
        <translation>平面只能画两个权重，而你的模型有 {count} 个。</translation>
    </message>
    <message>
        <source>Each place in this plane is one choice of the two weights.</source>
        <translation>平面上的每个位置对应两个权重的一种取值。</translation>
    </message>
    <message>
        <source>contours of E</source>
        <translation>E 的等高线</translation>
    </message>
    <message>
        <source>Lines of equal objective: the loss E, plus the penalty λΩ if there is one.</source>
        <translation>目标函数值相等的线：损失 E，如有惩罚项再加上 λΩ。</translation>
    </message>
    <message>
        <source>steps so far</source>
        <translation>已走过的步</translation>
    </message>
    <message>
        <source>The faint line shows the steps to come.</source>
        <translation>浅色的线是之后要走的路径。</translation>
    </message>
    <message>
        <source>The exact optimum on the points that the descent learns from.</source>
        <translation>在参加训练的点上求得的精确最优解。</translation>
    </message>
    <message>
        <source>lowest point</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>size of the weights Ω</source>
        <translation>权重的大小 Ω</translation>
    </message>
    <message>
        <source>Ω is the penalty: the total size of the weights.</source>
        <translation>Ω 是正则项，即权重的总大小。</translation>
    </message>
    <message>
        <source>λ = {lam}
is just right</source>
        <translation>λ = {lam}
恰到好处</translation>
    </message>
    <message>
        <source>λ = {lam} is too large:
budget is left unused</source>
        <translation>λ = {lam} 太大：
上限没有用满</translation>
    </message>
    <message>
        <source>λ = {lam} is too small:
over the budget</source>
        <translation>λ = {lam} 太小：
超出了上限</translation>
    </message>
    <message>
        <source>within the budget C = {budget}</source>
        <translation>在约束上限 C = {budget} 之内</translation>
    </message>
    <message>
        <source>Least λ shown</source>
        <translation>显示的最小 λ</translation>
    </message>
    <message>
        <source>λ ≥ {least}</source>
        <translation>λ ≥ {least}</translation>
    </message>
    <message>
        <source>auto range</source>
        <translation>自动范围</translation>
    </message>
    <message>
        <source>The most that the penalty Ω, the total size of the weights, may be.</source>
        <translation>正则项 Ω（权重的总大小）所允许的最大值。</translation>
    </message>
    <message>
        <source>Inexact or unbounded fits: {count}.</source>
        <translation>未达精度或无界的拟合：{count} 个。</translation>
    </message>
    <message>
        <source>Degree and λ together</source>
        <translation>同时选次数与 λ</translation>
    </message>
    <message>
        <source>Each cell is cross-validated at one degree and one λ. The strongest colour has the best score.</source>
        <translation>每个格子是某个次数和某个 λ 下的交叉验证，颜色越浓成绩越好。</translation>
    </message>
    <message>
        <source>The highest power in the polynomial. A higher degree gives a more flexible model.</source>
        <translation>多项式的最高次幂。次数越高，模型越灵活。</translation>
    </message>
    <message>
        <source>Use the best</source>
        <translation>选用最佳</translation>
    </message>
    <message>
        <source>Choose the least cross-validated score</source>
        <translation>选择交叉验证误差最小的设置</translation>
    </message>
    <message>
        <source>degree ≤ {degree}</source>
        <translation>次数 ≤ {degree}</translation>
    </message>
    <message>
        <source>Highest degree shown</source>
        <translation>显示的最高次数</translation>
    </message>
    <message>
        <source>With L0, every cell would take a search through subsets.</source>
        <translation>用 L0 时，每个格子都要搜索一遍子集。</translation>
    </message>
    <message>
        <source>No map can be made: {reason}.</source>
        <translation>无法画出这张图：{reason}。</translation>
    </message>
    <message>
        <source>Set the degree and λ</source>
        <translation>设置次数和 λ</translation>
    </message>
    <message>
        <source>off the map: degree {degree}, λ = {lam}</source>
        <translation>在网格之外：次数 {degree}，λ = {lam}</translation>
    </message>
    <message>
        <source>validation error</source>
        <translation>验证错误率</translation>
    </message>
    <message>
        <source>The score on points that were held out of the fit. Lower is better.</source>
        <translation>在未参与拟合的留出点上的成绩，越低越好。</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>The least score on held-out points.</source>
        <translation>留出点上最好的成绩。</translation>
    </message>
    <message>
        <source>The present fit.</source>
        <translation>当前的解。</translation>
    </message>
    <message>
        <source>Score by the mean loss, or by the share of points that are wrong</source>
        <translation>按平均损失或错误率打分</translation>
    </message>
    <message>
        <source>each point</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>{count} folds</source>
        <translation>{count} 折</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The points are split into this many groups, and each is held out in turn</source>
        <translation>把数据点分成这么多份，轮流留出每一份</translation>
    </message>
    <message>
        <source>Deal the folds again</source>
        <translation>重新划分各折</translation>
    </message>
    <message>
        <source>Leaving out each point in turn is offered for up to {most} points.</source>
        <translation>留一法最多适用于 {most} 个点。</translation>
    </message>
    <message>
        <source>Too few points to cross-validate: {reason}.</source>
        <translation>点太少，无法交叉验证：{reason}。</translation>
    </message>
    <message>
        <source>Use {count} folds</source>
        <translation>改用 {count} 折</translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation>极小极大</translation>
    </message>
    <message>
        <source>The weights try to lower the Lagrangian L, and λ tries to raise it. They settle at a saddle point, which solves both the budget form and the penalty form.</source>
        <translation>权重要压低拉格朗日函数 L，λ 要抬高它。两者停在鞍点，它同时是约束形式和惩罚形式的解。</translation>
    </message>
    <message>
        <source>the right λ</source>
        <translation>合适的 λ</translation>
    </message>
    <message>
        <source>saddle point</source>
        <translation>鞍点</translation>
    </message>
    <message>
        <source>dual function</source>
        <translation>对偶函数</translation>
    </message>
    <message>
        <source>penalty form</source>
        <translation>惩罚形式</translation>
    </message>
    <message>
        <source>Four pictures of the same Lagrangian</source>
        <translation>同一个拉格朗日函数的四种画法</translation>
    </message>
    <message>
        <source>A saddle needs L1, L2 or the elastic net.</source>
        <translation>鞍点需要 L1、L2 或弹性网络。</translation>
    </message>
    <message>
        <source>The largest L over λ is E within the budget and ∞ outside it: minimising that is the budget form. The least L over the weights is the penalty form, less λC.</source>
        <translation>L 对 λ 取最大：上限之内等于 E，之外为 ∞，再取最小就是约束形式。L 对权重取最小，就是惩罚形式减去 λC。</translation>
    </message>
    <message>
        <source>Every fitted weight is multiplied by a. So a = 1 is the fit, and a = 0 has no weights.</source>
        <translation>把每个权重都乘以 a。a = 1 就是当前的解，a = 0 则权重全为 0。</translation>
    </message>
    <message>
        <source>weights, as a multiple a of the fit</source>
        <translation>权重：拟合值的 a 倍</translation>
    </message>
    <message>
        <source>What L charges for each unit of Ω above the budget C.</source>
        <translation>Ω 每超出上限 C 一个单位，L 所收取的代价。</translation>
    </message>
    <message>
        <source>multiplier λ</source>
        <translation>乘子 λ</translation>
    </message>
    <message>
        <source>The least L that any weights reach at this λ: the dual function.</source>
        <translation>在这个 λ 下，权重所能达到的最小的 L，即对偶函数。</translation>
    </message>
    <message>
        <source>least L</source>
        <translation>L 的最小值</translation>
    </message>
    <message>
        <source>With λ held at the fit&apos;s value λ*, L is least at the fitted weights, where a = 1.</source>
        <translation>把 λ 固定在解的值 λ*，L 在解的权重处最小，即 a = 1。</translation>
    </message>
    <message>
        <source>at a = 1, more λ lowers L</source>
        <translation>a = 1 时，λ 越大 L 越小</translation>
    </message>
    <message>
        <source>The fit leaves budget unused, so Ω − C is negative, and L is greatest at λ = 0.</source>
        <translation>解没有用满上限，Ω − C 为负，所以 L 在 λ = 0 处最大。</translation>
    </message>
    <message>
        <source>at the fit, every λ gives the same L</source>
        <translation>在拟合处，任何 λ 给出的 L 都相同</translation>
    </message>
    <message>
        <source>The fit uses exactly its budget, so Ω − C is 0, and L equals the loss at every λ.</source>
        <translation>解恰好用满上限，Ω − C 为 0，所以无论 λ 取何值，L 都等于损失。</translation>
    </message>
    <message>
        <source>at λ*, the fit makes L least</source>
        <translation>在 λ* 处，拟合的权重使 L 最小</translation>
    </message>
    <message>
        <source>The loss E, plus λ times the amount by which Ω exceeds the budget C.</source>
        <translation>损失 E，加上 λ 乘以 Ω 超出上限 C 的部分。</translation>
    </message>
    <message>
        <source>Lagrangian L</source>
        <translation>拉格朗日函数 L</translation>
    </message>
    <message>
        <source>penalty form E + λΩ</source>
        <translation>惩罚形式 E + λΩ</translation>
    </message>
    <message>
        <source>L: the same best weights</source>
        <translation>L：最优权重不变</translation>
    </message>
    <message>
        <source>best loss</source>
        <translation>最优损失</translation>
    </message>
    <message>
        <source>The weights settle at the lowest point of L (min). λ = {lam} lifts that point highest (max), and puts it exactly on the budget.</source>
        <translation>权重停在 L 的最低点（极小）。λ = {lam} 把这个最低点抬得最高（极大），并让它恰好落在约束上限处。</translation>
    </message>
    <message>
        <source>At the fit and λ = {lam}, no other weights lower L, and no other λ raises it: a saddle point.</source>
        <translation>在当前的解和 λ = {lam} 处，换权重不能降低 L，换 λ 也不能抬高 L：这就是鞍点。</translation>
    </message>
    <message>
        <source>For each λ, this is the lowest point of L. It is highest at λ = {lam}, where it equals the best loss within the budget.</source>
        <translation>这条曲线是每个 λ 下 L 的最低点。它在 λ = {lam} 处最高，恰好等于约束上限内的最小损失。</translation>
    </message>
    <message>
        <source>This fit is not proved optimal, so the saddle is only a guide.</source>
        <translation>这个解未被证明最优，鞍点仅供参考。</translation>
    </message>
    <message>
        <source>The budget C = {budget} does not hold the fit back, so the best λ is 0. L is then the loss, {loss}.</source>
        <translation>约束上限 C = {budget} 不起作用，所以最优的 λ 是 0，此时 L 就是损失 {loss}。</translation>
    </message>
    <message>
        <source>The budget C = 0 and the penalty λ = {lam} both leave every penalised weight at 0, with a loss of {loss}.</source>
        <translation>约束上限 C = 0 与惩罚 λ = {lam} 都使受惩罚的权重全为 0，损失为 {loss}。</translation>
    </message>
    <message>
        <source>This fit (loss {loss}) is best for both the budget C = {budget} and the penalty λ = {lam}: the constant −λC drops out.</source>
        <translation>这个解（损失 {loss}）对约束上限 C = {budget} 和惩罚 λ = {lam} 都是最优的：常数 −λC 可以略去。</translation>
    </message>
    <message>
        <source>The budget C = {budget} and the penalty λ = {lam} give the same weights (loss {loss}): the constant −λC drops out.</source>
        <translation>约束上限 C = {budget} 与惩罚 λ = {lam} 给出同一组权重（损失 {loss}）：常数 −λC 可以略去。</translation>
    </message>
    <message>
        <source>Path of the weights</source>
        <translation>正则化路径</translation>
    </message>
    <message>
        <source>Each line follows one weight as the penalty changes. Together they are the regularization path.</source>
        <translation>每条线记录一个权重怎样随惩罚变化，合起来就是正则化路径。</translation>
    </message>
    <message>
        <source>Plot the weights against the strength λ, or against the budget C</source>
        <translation>以正则化系数 λ 或约束上限 C 为横轴画出权重</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The number that multiplies a term in the fit.</source>
        <translation>模型中与某一项相乘的数。</translation>
    </message>
    <message>
        <source>The line of one weight. It is named after the term that the weight multiplies.</source>
        <translation>一个权重的曲线，以它所乘的项命名。</translation>
    </message>
    <message>
        <source>one weight</source>
        <translation>一个权重</translation>
    </message>
    <message>
        <source>Only the first weights to leave 0 have a colour and a name.</source>
        <translation>只有最先离开 0 的几个权重才标有颜色和名称。</translation>
    </message>
    <message>
        <source>the others</source>
        <translation>其余权重</translation>
    </message>
    <message>
        <source>now (drag it)</source>
        <translation>当前（可拖动）</translation>
    </message>
    <message>
        <source>The present strength of the penalty.</source>
        <translation>当前的惩罚强度。</translation>
    </message>
    <message>
        <source>a weight enters</source>
        <translation>权重进入模型</translation>
    </message>
    <message>
        <source>enters (first {count} only)</source>
        <translation>进入模型（仅前 {count} 个）</translation>
    </message>
    <message>
        <source>Here a weight leaves 0. With a slightly stronger penalty it is exactly 0.</source>
        <translation>某个权重在这里离开 0。惩罚再强一点，它就恰好为 0。</translation>
    </message>
    <message>
        <source>in use:</source>
        <translation>使用中：</translation>
    </message>
    <message>
        <source>No penalty is on. Click the path to fit with {penalty}.</source>
        <translation>当前没有惩罚项。单击路径即可用 {penalty} 拟合。</translation>
    </message>
    <message>
        <source>Weights kept: {kept} of {count}. L0 chooses afresh for each C, so a weight can come and go.</source>
        <translation>{count} 个权重保留了 {kept} 个。L0 对每个 C 都重新挑选，所以权重可能时进时出。</translation>
    </message>
    <message>
        <source>As λ grows, L2 shrinks the total Ω, though a single weight may grow or cross 0. The largest now has size {size}.</source>
        <translation>λ 增大时，L2 使总量 Ω 变小，但单个权重可能变大或穿过 0。现在最大权重的绝对值是 {size}。</translation>
    </message>
    <message>
        <source>L1 holds a weight at 0 until λ is low enough. Away from 0 now: {kept} of {count}.</source>
        <translation>λ 不够小时，L1 把权重固定在 0。现在非零的权重：{kept} 个（共 {count} 个）。</translation>
    </message>
    <message>
        <source>The next to enter is {term}, at λ = {lam} and C = {budget}.</source>
        <translation>下一个进入的是 {term}，在 λ = {lam}、C = {budget} 处。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>The best loss that each budget C can buy. The curve&apos;s slope is −λ, so λ is the price of the budget.</source>
        <translation>每个约束上限 C 能换来的最小损失。曲线的斜率是 −λ，所以 λ 就是约束上限的价格。</translation>
    </message>
    <message>
        <source>best loss E</source>
        <translation>最优损失 E</translation>
    </message>
    <message>
        <source>The least training loss of any weights within the budget.</source>
        <translation>在约束上限之内，权重所能达到的最小训练损失。</translation>
    </message>
    <message>
        <source>Best loss against the budget</source>
        <translation>最优损失随约束上限的变化</translation>
    </message>
    <message>
        <source>With no penalty there is no budget to put a price on.</source>
        <translation>没有惩罚项，就没有约束上限，也谈不上价格。</translation>
    </message>
    <message>
        <source>slope {slope}</source>
        <translation>斜率 {slope}</translation>
    </message>
    <message>
        <source>It touches the curve at the present fit. The steeper it is, the more the budget is worth.</source>
        <translation>它在当前的解处与曲线相接。越陡，放宽上限就越值。</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>price line</source>
        <translation>价格线</translation>
    </message>
    <message>
        <source>This fit has no proved, finite optimum, so its price is only a guide.</source>
        <translation>此拟合没有经证明的有限最优解，影子价格仅供参考。</translation>
    </message>
    <message>
        <source>L0 counts whole weights, so the best loss falls in steps: it has no slope to be its price.</source>
        <translation>L0 按整个权重计数，最优损失呈阶梯状下降：没有斜率可作为价格。</translation>
    </message>
    <message>
        <source>The loss can go no lower, so more budget is worth nothing: the slope is 0.</source>
        <translation>损失已无法再降低，放宽上限毫无价值：斜率为 0。</translation>
    </message>
    <message>
        <source>Budget would lower the loss by at most {price} a unit, but costs λ = {lam}, so every penalised weight stays 0.</source>
        <translation>上限每放宽一个单位，损失至多降低 {price}，代价却是 λ = {lam}，所以受惩罚的权重都保持为 0。</translation>
    </message>
    <message>
        <source>Each weight costs λ = {lam}. No count of weights lies below the line of slope −λ, so this count is the best buy.</source>
        <translation>每个权重的价格是 λ = {lam}。没有哪个个数落在斜率为 −λ 的直线之下，所以当前个数最划算。</translation>
    </message>
    <message>
        <source>The loss is already 0, so the curve has a corner here. Less budget would raise the loss by at least λ = {lam} a unit.</source>
        <translation>损失已经是 0，曲线在这里有一个拐角。上限每收紧一个单位，损失至少增加 λ = {lam}。</translation>
    </message>
    <message>
        <source>C = {budget} buys a loss of {loss}. More budget would lower it by up to λ = {lam} a unit: the Lagrange multiplier λ is the budget&apos;s price.</source>
        <translation>C = {budget} 换来的损失是 {loss}。上限每放宽一个单位，损失至多降低 λ = {lam}：拉格朗日乘子 λ 就是约束上限的价格。</translation>
    </message>
    <message>
        <source>weights × a</source>
        <translation>权重 × a</translation>
    </message>
    <message>
        <source>{title} (log scale)</source>
        <translation>{title}（对数刻度）</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>A log scale shows small and huge weights together. It is linear close to 0.</source>
        <translation>对数刻度能同时显示很小和很大的权重，在 0 附近则是线性的。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>入选频率</translation>
    </message>
    <message>
        <source>Draw the training points again with replacement, and fit again: how often is each feature in use? Among correlated features, the lasso&apos;s choice changes from one sample to the next.</source>
        <translation>有放回地重抽训练点并重新拟合：每个特征有多少次入选？在相关的特征之间，Lasso 的选择会随样本而变。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未入选</translation>
    </message>
    <message>
        <source>The share of the resamples in which the weight is not 0.</source>
        <translation>权重不为 0 的重采样所占的比例。</translation>
    </message>
    <message>
        <source>how often in use</source>
        <translation>入选频率</translation>
    </message>
    <message>
        <source>This fit drops no feature on purpose, so the example uses L1.</source>
        <translation>当前的拟合不会主动舍弃特征，所以示例改用 L1。</translation>
    </message>
    <message>
        <source>in use now</source>
        <translation>当前入选</translation>
    </message>
    <message>
        <source>The fit to all training points uses it.</source>
        <translation>用全部训练点拟合时，它被选中。</translation>
    </message>
    <message>
        <source>0 now</source>
        <translation>当前为 0</translation>
    </message>
    <message>
        <source>The preset made the target from these columns. The others are noise columns.</source>
        <translation>预设数据的目标值由这些列生成，其余都是噪声列。</translation>
    </message>
    <message>
        <source>truly useful</source>
        <translation>真正有用</translation>
    </message>
    <message>
        <source>in use in {share} of the resamples</source>
        <translation>在 {share} 的重采样中入选</translation>
    </message>
    <message>
        <source>Features in use in at least {share} of {resamples} resamples: {steady}. Features that come and go: {unsteady}.</source>
        <translation>{resamples} 次重采样中入选率至少 {share} 的特征：{steady} 个。时有时无的特征：{unsteady} 个。</translation>
    </message>
    <message>
        <source>Sizes and shares of the weights</source>
        <translation>权重的大小与占比</translation>
    </message>
    <message>
        <source>How large the weights are, and how much of the penalty each one makes up.</source>
        <translation>各个权重有多大，在惩罚项中各占多少。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>How many weights have about this value.</source>
        <translation>取值在这附近的权重有多少个。</translation>
    </message>
    <message>
        <source>Histogram of the weights</source>
        <translation>权重直方图</translation>
    </message>
    <message>
        <source>share of Ω</source>
        <translation>占 Ω 的比例</translation>
    </message>
    <message>
        <source>Shares of the penalty</source>
        <translation>惩罚项中的占比</translation>
    </message>
    <message>
        <source>now: {fit}</source>
        <translation>当前：{fit}</translation>
    </message>
    <message>
        <source>The fit that you froze.</source>
        <translation>你定格下来的拟合。</translation>
    </message>
    <message>
        <source>term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>The terms of the polynomial, by rising degree.</source>
        <translation>多项式的各项，按次数从低到高排列。</translation>
    </message>
    <message>
        <source>{count} exactly 0</source>
        <translation>{count} 个恰好为 0</translation>
    </message>
    <message>
        <source>Every penalised weight is exactly 0, so the penalty is 0.</source>
        <translation>受惩罚的权重都恰为 0，所以惩罚项为 0。</translation>
    </message>
    <message>
        <source>The largest share is {share}: {term} pays {part} of the {penalty} penalty Ω = {total}.</source>
        <translation>最大的占比是 {share}：在 {penalty} 惩罚项 Ω = {total} 中，{term} 占 {part}。</translation>
    </message>
    <message>
        <source>No penalty is on. Under {penalty}, {term} would pay {part} of Ω = {total}, or {share}.</source>
        <translation>现在没有惩罚项。若用 {penalty}，Ω = {total} 中 {term} 将占 {part}，即 {share}。</translation>
    </message>
    <message>
        <source>No weight is exactly 0.</source>
        <translation>没有权重恰为 0。</translation>
    </message>
    <message>
        <source>Zero weights: {zeros} of {count}.</source>
        <translation>{count} 个权重中有 {zeros} 个为 0。</translation>
    </message>
    <message>
        <source>The snapshot has no proved, finite optimum.</source>
        <translation>快照没有经证明的有限最优解。</translation>
    </message>
    <message>
        <source>In the snapshot the largest share is {share}. Zero weights: {zeros} now, {before} before.</source>
        <translation>快照中最大的占比是 {share}。为 0 的权重：现在 {zeros} 个，之前 {before} 个。</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Scores each λ on points that were held out of the fit, to find the one that predicts best.</source>
        <translation>用未参与拟合的留出点给每个 λ 打分，找出预测最好的一个。</translation>
    </message>
    <message>
        <source>Choose the simplest model within one standard error of the best</source>
        <translation>在与最佳相差一个标准误以内的模型中，选最简单的</translation>
    </message>
    <message>
        <source>Use one SE</source>
        <translation>选用 1 SE</translation>
    </message>
    <message>
        <source>The score on held-out points. Each bar is one standard error (SE), its uncertainty.</source>
        <translation>留出点上的成绩。误差棒是一个标准误（SE），表示它的不确定性。</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The score on the points that the model was fitted to.</source>
        <translation>在用来拟合模型的点上的成绩。</translation>
    </message>
    <message>
        <source>validation ± SE</source>
        <translation>验证 ± SE</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The test points take no part in the choice.</source>
        <translation>测试点不参与选择。</translation>
    </message>
    <message>
        <source>The simplest model whose score is within one standard error of the best.</source>
        <translation>成绩与最优值相差不超过一个标准误的最简单的模型。</translation>
    </message>
    <message>
        <source>one SE</source>
        <translation>1 SE</translation>
    </message>
    <message>
        <source>↑ validation is above the chart</source>
        <translation>↑ 验证曲线在图的上方</translation>
    </message>
    <message>
        <source>How badly the model does. Lower is better.</source>
        <translation>模型表现得有多差，越低越好。</translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>mean loss</source>
        <translation>平均损失</translation>
    </message>
    <message>
        <source>Each of {count} folds is held out in turn, and the rest are fitted.</source>
        <translation>{count} 折轮流留出一折，用其余的拟合。</translation>
    </message>
    <message>
        <source>No held-out loss here is finite, so there is nothing to choose.</source>
        <translation>这里的验证损失都不是有限值，无从选择。</translation>
    </message>
    <message>
        <source>Validation is best at {best} ({score}); the simplest model within one standard error (SE) is at {simplest}.</source>
        <translation>验证结果在 {best} 时最好（{score}）；一个标准误（SE）以内最简单的模型在 {simplest}。</translation>
    </message>
    <message>
        <source>A rough map so far, from a few of the degrees and a few values of λ.</source>
        <translation>目前只是粗略的图，只用了少数几个次数和几个 λ。</translation>
    </message>
    <message>
        <source>Each cell is cross-validated at one degree and one λ.</source>
        <translation>每个格子是一组次数和 λ 的交叉验证结果。</translation>
    </message>
    <message>
        <source>Validation is best at degree 0, a constant ({score}).</source>
        <translation>验证结果在 0 次，即常数模型时最好（{score}）。</translation>
    </message>
    <message>
        <source>Validation is best at degree {degree} and λ = {lam} ({score}).</source>
        <translation>验证结果在 {degree} 次、λ = {lam} 时最好（{score}）。</translation>
    </message>
    <message>
        <source>It uses a sample of {points:,} of the {count:,} points.</source>
        <translation>这里从 {count:,} 个点中抽用了 {points:,} 个。</translation>
    </message>
    <message>
        <source>The map ends early: {reason}.</source>
        <translation>网格提前结束：{reason}。</translation>
    </message>
    <message>
        <source>Click a cell to choose both.</source>
        <translation>单击格子可同时选定两者。</translation>
    </message>
    <message>
        <source>error rate {rate}</source>
        <translation>错误率 {rate}</translation>
    </message>
    <message>
        <source>loss {loss}</source>
        <translation>损失 {loss}</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>恢复默认视图</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Something went wrong, but your points are safe. {cause}</source>
        <translation>出了点问题，但你的样本点没有丢失。{cause}</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详情见 {path}</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Choose which of the two the slider sets.</source>
        <translation>选择滑块调节的是哪一个量。</translation>
    </message>
    <message>
        <source>Leave the projector mode</source>
        <translation>退出投影模式</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show or hide the other controls.</source>
        <translation>显示或隐藏其余控件。</translation>
    </message>
    <message>
        <source>Each workspace is a set of panels on one topic.</source>
        <translation>每个工作区是围绕一个主题的一组面板。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失函数</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>基函数</translation>
    </message>
    <message>
        <source>Belief</source>
        <translation>信念</translation>
    </message>
    <message>
        <source>L1 share</source>
        <translation>L1 占比</translation>
    </message>
    <message>
        <source>belief</source>
        <translation>信念</translation>
    </message>
    <message>
        <source>basis</source>
        <translation>基函数</translation>
    </message>
    <message>
        <source>Penalize the intercept b</source>
        <translation>惩罚截距 b</translation>
    </message>
    <message>
        <source>The intercept b is the constant term. Count it in the penalty like any weight, as some textbooks do.</source>
        <translation>截距 b 是常数项。像某些教科书那样，把它和其他权重一样计入惩罚项。</translation>
    </message>
    <message>
        <source>Map the training points to [−1, 1] on each axis before the terms are formed, so that the penalty treats all terms alike.</source>
        <translation>在构造各项之前，把训练点的每个坐标映射到 [−1, 1]，使惩罚项对各项一视同仁。</translation>
    </message>
    <message>
        <source>Standardize the columns</source>
        <translation>将各列标准化</translation>
    </message>
    <message>
        <source>Give each column mean 0 and standard deviation 1, so that its unit does not matter.</source>
        <translation>把每一列变成均值为 0、标准差为 1，使它的单位不再影响结果。</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>REGULARIZE</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Change the basis</source>
        <translation>更改基函数</translation>
    </message>
    <message>
        <source>The loss measures how badly the model fits the training points. The fit makes it small.</source>
        <translation>损失衡量模型对训练点拟合得有多差。拟合的目标是使它变小。</translation>
    </message>
    <message>
        <source>The kind of polynomial terms that the model adds up. Each term has one weight.</source>
        <translation>模型所叠加的多项式项的种类。每一项有一个权重。</translation>
    </message>
    <message>
        <source>Which terms the penalty charges most for.</source>
        <translation>惩罚项对哪些项惩罚得最重。</translation>
    </message>
    <message>
        <source>How much of the elastic net&apos;s penalty is L1. The rest is L2.</source>
        <translation>弹性网络的惩罚项中 L1 所占的比例，其余为 L2。</translation>
    </message>
    <message>
        <source>Show or hide the settings that are seldom needed.</source>
        <translation>显示或隐藏不常用的设置。</translation>
    </message>
    <message>
        <source>Convention for λ</source>
        <translation>λ 的约定</translation>
    </message>
    <message>
        <source>Courses and libraries scale λ differently. Choose yours, then type and read λ as it does.</source>
        <translation>各课程和程序库对 λ 的缩放不同。选定之后，就按它的约定输入和显示 λ。</translation>
    </message>
    <message>
        <source>Stop scaling x, treat the intercept as this source does, and use L2 if it has no other penalty. The same λ then gives the same fit as there.</source>
        <translation>不再缩放 x，按该来源的方式处理截距；若它没有别的惩罚，就改用 L2。这样同一个 λ 就得到同样的拟合。</translation>
    </message>
    <message>
        <source>λ as in</source>
        <translation>λ 的约定</translation>
    </message>
    <message>
        <source>Fit as the source does</source>
        <translation>按来源的方式拟合</translation>
    </message>
    <message>
        <source>Fit exactly as {source} does</source>
        <translation>完全按 {source} 的方式拟合</translation>
    </message>
    <message>
        <source>minimize {objective}</source>
        <translation>最小化 {objective}</translation>
    </message>
    <message>
        <source>Switch to two classes</source>
        <translation>切换到二分类</translation>
    </message>
    <message>
        <source>Switch to a curve</source>
        <translation>切换到曲线</translation>
    </message>
    <message>
        <source>Switch to a table</source>
        <translation>切换到表格</translation>
    </message>
    <message>
        <source>two classes</source>
        <translation>二分类</translation>
    </message>
    <message>
        <source>a curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设数据</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>自己的数据</translation>
    </message>
    <message>
        <source>Draw a new sample</source>
        <translation>重新采样</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>错标率</translation>
    </message>
    <message>
        <source>order Q</source>
        <translation>阶数 Q</translation>
    </message>
    <message>
        <source>noise columns</source>
        <translation>噪声列数</translation>
    </message>
    <message>
        <source>correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Classification: find a boundary between red and blue points.</source>
        <translation>分类：在红点与蓝点之间找出一条边界。</translation>
    </message>
    <message>
        <source>Regression: fit a curve that predicts y from x.</source>
        <translation>回归：拟合一条由 x 预测 y 的曲线。</translation>
    </message>
    <message>
        <source>Many columns: let the penalty choose which of them to use.</source>
        <translation>有很多列：让惩罚项来挑选使用哪些列。</translation>
    </message>
    <message>
        <source>The number of columns on which the target does not depend.</source>
        <translation>与目标值无关的列的数目。</translation>
    </message>
    <message>
        <source>How closely each noise column follows one of the useful columns.</source>
        <translation>每个噪声列与某个有用的列有多相关。</translation>
    </message>
    <message>
        <source>The shape from which the points are drawn. Choose the empty canvas to place your own.</source>
        <translation>抽取数据点所用的形状。选择空白画布即可自己放置数据点。</translation>
    </message>
    <message>
        <source>The number of training points. The fewer there are, the more easily a model overfits.</source>
        <translation>训练点的个数。点越少，模型越容易过拟合。</translation>
    </message>
    <message>
        <source>How far the points scatter from the true shape. For a curve, it is the variance σ² of y.</source>
        <translation>数据点偏离真实形状的程度。对曲线而言，它是 y 的方差 σ²。</translation>
    </message>
    <message>
        <source>The share of points that are given the wrong colour.</source>
        <translation>被标成错误颜色的点所占的比例。</translation>
    </message>
    <message>
        <source>The degree Q of the true curve, for the Legendre target.</source>
        <translation>勒让德目标中真实曲线的次数 Q。</translation>
    </message>
    <message>
        <source>Empty canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>elastic</source>
        <translation>弹性网络</translation>
    </message>
    <message>
        <source>No penalty: the weights may grow as large as the training points ask.</source>
        <translation>不加惩罚：权重可以按训练点的需要任意增大。</translation>
    </message>
    <message>
        <source>L1 (lasso) penalizes Σ|w|, the sum of the weights&apos; sizes. It sets some weights to exactly 0.</source>
        <translation>L1（Lasso）惩罚 Σ|w|，即各权重绝对值之和。它会使一些权重恰好为 0。</translation>
    </message>
    <message>
        <source>L2 (ridge, or weight decay) penalizes Σw². It shrinks the weights, but does not set them to 0.</source>
        <translation>L2（岭回归，或权重衰减）惩罚 Σw²。它使权重缩小，但不会把它们变为 0。</translation>
    </message>
    <message>
        <source>The elastic net is a mixture of the L1 and L2 penalties.</source>
        <translation>弹性网络是 L1 与 L2 惩罚项的混合。</translation>
    </message>
    <message>
        <source>L0 counts the weights that are not 0, so the fit picks the best few terms.</source>
        <translation>L0 统计非零权重的个数，因此拟合会选出最好的少数几项。</translation>
    </message>
    <message>
        <source>The number that you last set is held. The others follow: they are solved for.</source>
        <translation>你最后设定的数保持不变，其余的数由求解得出，随之变化。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>penalty strength</source>
        <translation>正则化系数</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>约束上限</translation>
    </message>
    <message>
        <source>The budget C limits the total size of the weights: the sum of their sizes under L1, and of their squares under L2. A smaller C does the same as a larger λ.</source>
        <translation>约束上限 C 限制权重的总大小：L1 限制绝对值之和，L2 限制平方和。减小 C 与增大 λ 效果相同。</translation>
    </message>
    <message>
        <source>budget for the weights</source>
        <translation>权重的约束上限</translation>
    </message>
    <message>
        <source>Under L0, λ is the cost of each weight that is not 0. It is no Lagrange multiplier.</source>
        <translation>在 L0 下，λ 是每个非零权重的代价。它不是拉格朗日乘子。</translation>
    </message>
    <message>
        <source>{source}&apos;s λ</source>
        <translation>{source} 的 λ</translation>
    </message>
    <message>
        <source>A larger λ gives smaller weights and a simpler fit. {source}&apos;s λ is {factor} times regviz&apos;s own, which is the Lagrange multiplier.</source>
        <translation>λ 越大，权重越小，拟合越简单。{source} 的 λ 是 regviz 自己的 λ（即拉格朗日乘子）的 {factor} 倍。</translation>
    </message>
    <message>
        <source>Lagrange multiplier</source>
        <translation>拉格朗日乘子</translation>
    </message>
    <message>
        <source>λ is the strength of the penalty: a larger λ gives smaller weights and a simpler fit. It is also the Lagrange multiplier, the loss that one more unit of budget C would save.</source>
        <translation>λ 是正则化系数：λ 越大，权重越小，拟合越简单。它也是拉格朗日乘子，即约束上限 C 每增加一个单位所能减少的损失。</translation>
    </message>
    <message>
        <source>λ must be 0, or from {low} to {high}.</source>
        <translation>λ 必须为 0，或在 {low} 到 {high} 之间。</translation>
    </message>
    <message>
        <source>C cannot be negative.</source>
        <translation>C 不能为负。</translation>
    </message>
    <message>
        <source>With L2, C must be above 0: no finite λ holds every weight at 0.</source>
        <translation>使用 L2 时 C 必须大于 0：有限的 λ 无法把所有权重都压到 0。</translation>
    </message>
    <message>
        <source>L0 counts weights, so C must be a whole number.</source>
        <translation>L0 数的是权重的个数，所以 C 必须是整数。</translation>
    </message>
    <message>
        <source>Hold the prior width</source>
        <translation>固定先验宽度</translation>
    </message>
    <message>
        <source>How large the weights are believed to be before any point is seen. While it is held, λ falls as points are added.</source>
        <translation>见到数据之前，认为权重大致有多大。固定它之后，点越多，λ 越小。</translation>
    </message>
    <message>
        <source>Sweep λ</source>
        <translation>扫描 λ</translation>
    </message>
    <message>
        <source>Sweep C</source>
        <translation>扫描 C</translation>
    </message>
    <message>
        <source>Sweep the degree</source>
        <translation>扫描次数</translation>
    </message>
    <message>
        <source>{sweep}: move it back and forth by itself, until you click again.</source>
        <translation>{sweep}：让它自动来回变化，再次点击即停止。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>New here? Each lesson is a short guided tour, in which every plot stays live.</source>
        <translation>第一次使用？每节课都是一段简短的导览，其中的每幅图都可以动手操作。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>A sweep needs two different numbers, for its start and its end.</source>
        <translation>扫描需要两个不同的数，作为起点和终点。</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>All panels, without controls</source>
        <translation>全部面板，不含控件</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>None: a still figure</source>
        <translation>无（静态图）</translation>
    </message>
    <message>
        <source>Play the descent</source>
        <translation>播放梯度下降</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>终止值</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>A looping GIF of {count} frames. The preview shows the middle one.</source>
        <translation>循环播放的 GIF，共 {count} 帧。预览显示的是中间一帧。</translation>
    </message>
    <message>
        <source>{count} numbered files in a new folder. The preview shows the middle one.</source>
        <translation>{count} 个带编号的文件，存入新文件夹。预览显示的是中间一帧。</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Click in the Points panel, and every other panel follows. The Lessons menu has guided tours.</source>
        <translation>在“样本点”面板中单击，其他面板会随之更新。“课程”菜单里有分步讲解。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Each axis is rescaled to [−1, 1], and lifted to polynomial terms. The score is f = b + Σ w·term. Red is predicted where f &gt; 0.</source>
        <translation>每个坐标先缩放到 [−1, 1]，再升维成多项式的各项。得分为 f = b + Σ w·项。f &gt; 0 处预测为红色。</translation>
    </message>
    <message>
        <source>λ and C</source>
        <translation>λ 与 C</translation>
    </message>
    <message>
        <source>The fit minimises E + λ·Ω(w), or E with Ω(w) ≤ C. These are one problem: hold either number, and the other is solved for.</source>
        <translation>拟合就是最小化 E + λ·Ω(w)，或在 Ω(w) ≤ C 下最小化 E。两者是同一个问题：固定其中一个数，另一个随之解出。</translation>
    </message>
    <message>
        <source>The region holds the weights that the budget allows. The optimum is where the lowest contour of the loss touches it. Drag the edge to set C.</source>
        <translation>可行域包含约束上限允许的全部权重。最优解就在损失的等高线最先碰到它的地方。拖动边缘可设置 C。</translation>
    </message>
    <message>
        <source>A slice</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>Click a term in the Feature lift panel to plot its weight against all the others. Shift+click a second one for a slice, in which the rest are held at the optimum.</source>
        <translation>在“特征升维”面板中点击一项，即可对照其余所有权重画出它的权重。再 Shift+点击另一项可得到切片，其余权重固定在最优解处。</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Tune chooses λ. Train shows gradient descent. Generalize shows why it works. Bayes reads the penalty as a prior. Compare shows several fits side by side. The tabs above a panel bring other panels.</source>
        <translation>“调参”选择 λ，“训练”演示梯度下降，“泛化”解释正则化为何有效，“贝叶斯”把惩罚项看作先验，“对比”并排显示几个拟合。面板上方的标签页可切换到其他面板。</translation>
    </message>
    <message>
        <source>Inexact</source>
        <translation>不精确</translation>
    </message>
    <message>
        <source>A fit is optimal only if the solver has proved it. If it could not, or if there is no finite optimum, the panels say so.</source>
        <translation>只有经求解器证明的拟合才称为最优。如果未能证明，或不存在有限的最优解，面板会如实说明。</translation>
    </message>
    <message>
        <source>Your own data</source>
        <translation>使用自己的数据</translation>
    </message>
    <message>
        <source>Open or drop a table, or paste cells from a spreadsheet. A second file can be the test set.</source>
        <translation>打开或拖入表格，或从电子表格粘贴单元格。第二个文件可用作测试集。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Right-click a panel&apos;s title to copy it, or to export it as PNG, SVG or PDF.</source>
        <translation>右键单击面板标题，可复制该面板，或导出为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Go to the next control or plot</source>
        <translation>移到下一个控件或图</translation>
    </message>
    <message>
        <source>Place red, or blue</source>
        <translation>放置红点或蓝点</translation>
    </message>
    <message>
        <source>In the editor: move the cursor, or the selected points. With Shift, in small steps</source>
        <translation>编辑器中：移动光标或选中的点；按住 Shift 可微调</translation>
    </message>
    <message>
        <source>In the editor: use the tool at the cursor. With Shift, the other colour</source>
        <translation>编辑器中：在光标处使用工具；按住 Shift 用另一种颜色</translation>
    </message>
    <message>
        <source>In the editor: select the next point, or the one before</source>
        <translation>编辑器中：选中下一个或上一个点</translation>
    </message>
    <message>
        <source>In the editor: select nothing</source>
        <translation>编辑器中：取消选择</translation>
    </message>
    <message>
        <source>In a plot: zoom. Ctrl with an arrow key pans</source>
        <translation>图中：缩放；Ctrl 加方向键可平移</translation>
    </message>
    <message>
        <source>In the contours: change the budget, or slide the probe</source>
        <translation>等高线图中：改变约束上限，或滑动探针</translation>
    </message>
    <message>
        <source>On the tiles: choose a term, put it on an axis, switch it off</source>
        <translation>方块上：选择一项、把它放到坐标轴上、关闭它</translation>
    </message>
    <message>
        <source>See and teach regularization. It works offline, and sends nothing anywhere.</source>
        <translation>看得见的正则化，为教与学而做。离线运行，不向任何地方发送数据。</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>所用组件</translation>
    </message>
    <message>
        <source>Python, Qt and PySide (LGPL 3), NumPy, SciPy and pyqtgraph. The fonts are subsets of Inter and Noto Sans CJK (SIL Open Font License).</source>
        <translation>Python、Qt 与 PySide（LGPL 3）、NumPy、SciPy 和 pyqtgraph。字体是 Inter 和 Noto Sans CJK 的子集（SIL 开放字体许可证）。</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>This scene has changes that are not saved.</source>
        <translation>此场景有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>{name} has changed on disk since you opened or saved it. Overwriting it loses those changes.</source>
        <translation>自你打开或保存以来，磁盘上的 {name} 已被更改。覆盖它将丢失这些更改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
        <source>Rows to show</source>
        <translation>显示哪些行</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>略去的行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Open a table: {name}</source>
        <translation>打开表格：{name}</translation>
    </message>
    <message>
        <source>pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Choose a column for each axis.</source>
        <translation>请为每个坐标轴选择一列。</translation>
    </message>
    <message>
        <source>Choose the target and at least one input.</source>
        <translation>请选择目标和至少一个输入。</translation>
    </message>
    <message>
        <source>This file has {count} tables. Check the sheet.</source>
        <translation>此文件含有 {count} 个表格，请确认工作表。</translation>
    </message>
    <message>
        <source>Inputs: {count:,}.</source>
        <translation>输入：{count:,} 个。</translation>
    </message>
    <message>
        <source>Test points: {count:,}.</source>
        <translation>测试点：{count:,} 个。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>blanks</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>day, month, year</source>
        <translation>日、月、年</translation>
    </message>
    <message>
        <source>month, day, year</source>
        <translation>月、日、年</translation>
    </message>
    <message>
        <source>year, month, day</source>
        <translation>年、月、日</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>is a header</source>
        <translation>是表头</translation>
    </message>
    <message>
        <source>is data</source>
        <translation>是数据</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>point: 1,234.5</source>
        <translation>句点：1,234.5</translation>
    </message>
    <message>
        <source>comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>two columns</source>
        <translation>两列</translation>
    </message>
    <message>
        <source>many columns</source>
        <translation>多列</translation>
    </message>
    <message>
        <source>Class column</source>
        <translation>类别列</translation>
    </message>
    <message>
        <source>Number to predict</source>
        <translation>要预测的数值</translation>
    </message>
    <message>
        <source>Red class</source>
        <translation>红色类别</translation>
    </message>
    <message>
        <source>Blue class</source>
        <translation>蓝色类别</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>none: predict a number</source>
        <translation>无：预测数值</translation>
    </message>
    <message>
        <source>{share} at random</source>
        <translation>随机 {share}</translation>
    </message>
    <message>
        <source>all the others</source>
        <translation>其余各类</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>表格的行</translation>
    </message>
    <message>
        <source>missing value</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>other class</source>
        <translation>其他类别</translation>
    </message>
    <message>
        <source>not data</source>
        <translation>非数据</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>ids</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>numbers in {unit}</source>
        <translation>数值（{unit}）</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>{count} categories</source>
        <translation>{count} 个类别</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>partly text</source>
        <translation>部分为文本</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>An animation can have {side:,} pixels a side, and {total} million in all its frames. Use a smaller size or fewer frames.</source>
        <translation>动画每边最多 {side:,} 像素，所有帧合计最多 {total} 百万像素。请减小尺寸或帧数。</translation>
    </message>
    <message>
        <source>An animation has from {low} to {high} frames.</source>
        <translation>动画的帧数须在 {low} 到 {high} 之间。</translation>
    </message>
    <message>
        <source>This sweep must start and end at whole numbers, from 0.</source>
        <translation>这种扫描的起点和终点须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>A sweep of λ or C must stay above 0, since it moves on a log scale.</source>
        <translation>λ 或 C 按对数刻度扫描，所以必须大于 0。</translation>
    </message>
    <message>
        <source>A descent has at most {steps:,} steps.</source>
        <translation>梯度下降最多 {steps:,} 步。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation>导出样本点</translation>
    </message>
    <message>
        <source>Export the test points</source>
        <translation>导出测试点</translation>
    </message>
    <message>
        <source>Export the weights</source>
        <translation>导出权重</translation>
    </message>
    <message>
        <source>The fit is still being solved. Try again in a moment.</source>
        <translation>仍在求解，请稍后再试。</translation>
    </message>
    <message>
        <source>There is no fit to export yet.</source>
        <translation>还没有可导出的拟合结果。</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Saved {count} frames in the folder {name}.</source>
        <translation>已将 {count} 帧保存到文件夹 {name}。</translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation>正在绘制图片…</translation>
    </message>
    <message>
        <source>Writing the animation…</source>
        <translation>正在写入动画…</translation>
    </message>
    <message>
        <source>Drawing frame {number} of {total}…</source>
        <translation>正在绘制第 {number} 帧，共 {total} 帧…</translation>
    </message>
    <message>
        <source>This figure shows no descent. That is in the Train workspace.</source>
        <translation>此图不含梯度下降。它在“训练”工作区中。</translation>
    </message>
    <message>
        <source>The name of a figure must end in .png, .svg or .pdf, or .gif for a sweep, unlike {name}.</source>
        <translation>图的文件名须以 .png、.svg 或 .pdf 结尾，扫描动画也可用 .gif，而 {name} 不是。</translation>
    </message>
    <message>
        <source>Each side of a figure must be from {low} to {high} pixels.</source>
        <translation>图片的宽和高都必须在 {low} 到 {high} 像素之间。</translation>
    </message>
    <message>
        <source>Autosave is not working. Save your scene yourself.</source>
        <translation>自动保存未能工作，请手动保存场景。</translation>
    </message>
    <message>
        <source>Open a test set</source>
        <translation>打开测试集</translation>
    </message>
    <message>
        <source>Open a table, a scene or a lesson</source>
        <translation>打开表格、场景或课程</translation>
    </message>
    <message>
        <source>Open one file at a time. File &gt; Open a test set takes a second one.</source>
        <translation>一次只能打开一个文件。第二个文件请用“文件 &gt; 打开测试集”。</translation>
    </message>
    <message>
        <source>There is no table to paste. Copy its cells from a spreadsheet first.</source>
        <translation>没有可粘贴的表格。请先从电子表格中复制单元格。</translation>
    </message>
    <message>
        <source>The scene has changed, and this test set no longer suits it.</source>
        <translation>场景已改变，此测试集不再适用。</translation>
    </message>
    <message>
        <source>Paste points</source>
        <translation>粘贴样本点</translation>
    </message>
    <message>
        <source>Unsaved work from {when} was found.</source>
        <translation>发现 {when} 未保存的内容。</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>It will be deleted when you quit.</source>
        <translation>退出时将删除这份副本。</translation>
    </message>
    <message>
        <source>Save a copy of the lesson&apos;s scene</source>
        <translation>保存课程场景的副本</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>From {workspace}</source>
        <translation>来自“{workspace}”</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open and choose &amp;columns…</source>
        <translation>打开并选择列(&amp;C)…</translation>
    </message>
    <message>
        <source>Open a &amp;test set…</source>
        <translation>打开测试集(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export a figure…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;points…</source>
        <translation>导出样本点(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the test po&amp;ints…</source>
        <translation>导出测试点(&amp;I)…</translation>
    </message>
    <message>
        <source>Export the &amp;weights…</source>
        <translation>导出权重(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as P&amp;ython</source>
        <translation>复制为 Python 代码(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy the &amp;formula</source>
        <translation>复制公式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Paste a table</source>
        <translation>粘贴表格(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all points</source>
        <translation>选中所有点(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete selected</source>
        <translation>删除所选(&amp;D)</translation>
    </message>
    <message>
        <source>F&amp;lip selected</source>
        <translation>翻转所选的颜色(&amp;L)</translation>
    </message>
    <message>
        <source>Clear all p&amp;oints</source>
        <translation>清空所有点(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;all points</source>
        <translation>显示所有点(&amp;A)</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot of the fit</source>
        <translation>给拟合拍快照(&amp;S)</translation>
    </message>
    <message>
        <source>Remove the snapshot</source>
        <translation>移除快照</translation>
    </message>
    <message>
        <source>Enlarge panel {number}</source>
        <translation>放大第 {number} 个面板</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Projector mode</source>
        <translation>投影模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back to this step</source>
        <translation>回到本步(&amp;B)</translation>
    </message>
    <message>
        <source>Export a &amp;handout…</source>
        <translation>导出讲义(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Leave the lesson</source>
        <translation>退出课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add this scene as a step</source>
        <translation>将此场景添加为一步(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go on writing a lesson…</source>
        <translation>继续编写课程(&amp;G)…</translation>
    </message>
    <message>
        <source>Other &amp;drafts</source>
        <translation>其他草稿(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Write a new lesson…</source>
        <translation>编写新课程(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Edit a copy of this lesson…</source>
        <translation>编辑本课的副本(&amp;E)…</translation>
    </message>
    <message>
        <source>Ho&amp;mework</source>
        <translation>作业(&amp;M)</translation>
    </message>
    <message>
        <source>Export an &amp;assignment…</source>
        <translation>导出作业(&amp;A)…</translation>
    </message>
    <message>
        <source>Export a &amp;worksheet…</source>
        <translation>导出练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Hand in…</source>
        <translation>交作业(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Grade hand-ins…</source>
        <translation>批改答卷(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>指南(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About regviz</source>
        <translation>关于 regviz(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo: {edit}</source>
        <translation>撤销(&amp;U)：{edit}</translation>
    </message>
    <message>
        <source>&amp;Redo: {edit}</source>
        <translation>重做(&amp;R)：{edit}</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>The fit was stopped.</source>
        <translation>求解已停止。</translation>
    </message>
    <message>
        <source>Solve again</source>
        <translation>重新求解</translation>
    </message>
    <message>
        <source>Still solving, after {seconds} s.</source>
        <translation>仍在求解，已用时 {seconds} 秒。</translation>
    </message>
    <message>
        <source>The fit solved for your points and settings. A panel may show a model of its own.</source>
        <translation>这是根据你的点和设置求解出的拟合。有些面板显示的是它自己的模型。</translation>
    </message>
    <message>
        <source>The budget is used up if the weights are as large as C allows. Otherwise λ is 0.</source>
        <translation>权重达到 C 所允许的大小时，约束起作用；否则 λ 为 0。</translation>
    </message>
    <message>
        <source>Loss measures how badly points are fitted, and error is the share on the wrong side.</source>
        <translation>损失衡量数据点被拟合得有多差，错误率是落在错误一侧的点所占的比例。</translation>
    </message>
    <message>
        <source>The fit learns from the training points. It never sees the test points.</source>
        <translation>拟合只从训练点学习，从不接触测试点。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>still searching, the best subset so far has size {used}</source>
        <translation>仍在搜索，目前的最佳子集含 {used} 个权重</translation>
    </message>
    <message>
        <source>Solved fit: {state}</source>
        <translation>求解出的拟合：{state}</translation>
    </message>
    <message>
        <source>weights at 0: {zeros} of {count}</source>
        <translation>零权重：{zeros} / {count}</translation>
    </message>
    <message>
        <source>train error {rate}</source>
        <translation>训练错误率 {rate}</translation>
    </message>
    <message>
        <source>inexact, the best subset found, of size {used}</source>
        <translation>不精确，已找到的最佳子集，含 {used} 个权重</translation>
    </message>
    <message>
        <source>the best subset, of size {used}</source>
        <translation>最佳子集，含 {used} 个权重</translation>
    </message>
    <message>
        <source>inexact, λ = {lam}</source>
        <translation>不精确，λ = {lam}</translation>
    </message>
    <message>
        <source>budget used up, λ = {lam}, C = {budget}</source>
        <translation>约束起作用，λ = {lam}，C = {budget}</translation>
    </message>
    <message>
        <source>budget not used up, λ = 0</source>
        <translation>约束不起作用，λ = 0</translation>
    </message>
    <message>
        <source>no penalty, λ = 0</source>
        <translation>无惩罚，λ = 0</translation>
    </message>
    <message>
        <source>The table could not be read.</source>
        <translation>无法读取表格。</translation>
    </message>
    <message>
        <source>Play from this step</source>
        <translation>从这一步试讲</translation>
    </message>
    <message>
        <source>Export as homework…</source>
        <translation>导出为作业…</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Steps of the lesson</source>
        <translation>课程的各个步骤</translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <translation>将此场景添加为一步</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Bring back the steps as they were</source>
        <translation>把步骤恢复原样</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Scene and panels</source>
        <translation>场景与面板</translation>
    </message>
    <message>
        <source>Question or task</source>
        <translation>问题或任务</translation>
    </message>
    <message>
        <source>Insert a live number</source>
        <translation>插入实时数值</translation>
    </message>
    <message>
        <source>Inline formula</source>
        <translation>行内公式</translation>
    </message>
    <message>
        <source>LaTeX between dollar signs is typeset within the text</source>
        <translation>两个美元符号之间的 LaTeX 会排在正文之中</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>After the answer</source>
        <translation>揭晓答案后</translation>
    </message>
    <message>
        <source>Set up a scene in the window, and add it as the first step.</source>
        <translation>先在窗口中摆好一个场景，再把它添加为第一步。</translation>
    </message>
    <message>
        <source>Checking this step…</source>
        <translation>正在检查这一步…</translation>
    </message>
    <message>
        <source>No fault was found in this step.</source>
        <translation>这一步没有发现问题。</translation>
    </message>
    <message>
        <source>The penalty&apos;s strength λ</source>
        <translation>正则化系数 λ</translation>
    </message>
    <message>
        <source>The budget C</source>
        <translation>预算 C</translation>
    </message>
    <message>
        <source>The degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Misclassified training points</source>
        <translation>分错的训练点数</translation>
    </message>
    <message>
        <source>Training error, from 0 to 1</source>
        <translation>训练错误率，0 到 1</translation>
    </message>
    <message>
        <source>Test error, from 0 to 1</source>
        <translation>测试错误率，0 到 1</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>测试损失</translation>
    </message>
    <message>
        <source>Weights that are 0</source>
        <translation>为 0 的权重个数</translation>
    </message>
    <message>
        <source>Weights that are not 0</source>
        <translation>非零权重个数</translation>
    </message>
    <message>
        <source>Number of weights</source>
        <translation>权重个数</translation>
    </message>
    <message>
        <source>Number of training points</source>
        <translation>训练点个数</translation>
    </message>
    <message>
        <source>The first weight</source>
        <translation>第一个权重</translation>
    </message>
    <message>
        <source>The second weight</source>
        <translation>第二个权重</translation>
    </message>
    <message>
        <source>The intercept b</source>
        <translation>截距 b</translation>
    </message>
    <message>
        <source>The length of the weight vector</source>
        <translation>权重向量的长度</translation>
    </message>
    <message>
        <source>The largest size of a weight</source>
        <translation>权重的最大绝对值</translation>
    </message>
    <message>
        <source>The penalty Ω(w)</source>
        <translation>惩罚项 Ω(w)</translation>
    </message>
    <message>
        <source>Loss plus penalty</source>
        <translation>损失加惩罚项</translation>
    </message>
    <message>
        <source>The prior&apos;s width</source>
        <translation>先验宽度</translation>
    </message>
    <message>
        <source>The share of L1, from 0 to 1</source>
        <translation>L1 所占比例，0 到 1</translation>
    </message>
    <message>
        <source>The share of L2, from 0 to 1</source>
        <translation>L2 所占比例，0 到 1</translation>
    </message>
    <message>
        <source>Number of support vectors</source>
        <translation>支持向量个数</translation>
    </message>
    <message>
        <source>1 if the fit is optimal</source>
        <translation>已是最优解则为 1</translation>
    </message>
    <message>
        <source>1 if the weights grow without bound</source>
        <translation>权重无限增大则为 1</translation>
    </message>
    <message>
        <source>Number to compare</source>
        <translation>要比较的数值</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Value to compare with</source>
        <translation>与之比较的值</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>删除这个条件</translation>
    </message>
    <message>
        <source>Type a number, such as 0.1.</source>
        <translation>请输入数字，如 0.1。</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>{lesson}-homework</source>
        <translation>{lesson}-作业</translation>
    </message>
    <message>
        <source>Give {name} to your students, and keep the lesson for grading.</source>
        <translation>请把 {name} 发给学生，并保留原课程用于批改。</translation>
    </message>
    <message>
        <source>These steps open with another step&apos;s answer: {steps}.</source>
        <translation>这些步骤开始时的场景正是另一步的答案：{steps}。</translation>
    </message>
    <message>
        <source>Export an assignment</source>
        <translation>导出作业</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>保存答卷…</translation>
    </message>
    <message>
        <source>These steps have no answer yet: {steps}.</source>
        <translation>这些步骤还没有作答：{steps}。</translation>
    </message>
    <message>
        <source>Every question and task has an answer.</source>
        <translation>所有问题和任务都已作答。</translation>
    </message>
    <message>
        <source>Save the hand-in</source>
        <translation>保存答卷</translation>
    </message>
    <message>
        <source>This is a hand-in. Open its assignment first, or use Lessons &gt; Homework to grade it.</source>
        <translation>这是一份答卷。请先打开对应的作业，或用“课程 &gt; 作业”来批改它。</translation>
    </message>
    <message>
        <source>Start the homework</source>
        <translation>开始做作业</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your answers are kept on this computer under your name. To go on later, type the same name.</source>
        <translation>你的答案会按姓名保存在这台电脑上。下次输入同样的姓名即可继续。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Your earlier answers are back.</source>
        <translation>已恢复你之前的答案。</translation>
    </message>
    <message>
        <source>The answers are cleared.</source>
        <translation>作答已清空。</translation>
    </message>
    <message>
        <source>Your answers are not being kept. Hand in before you stop. {cause}</source>
        <translation>你的作答无法自动保存，请在退出前交作业。{cause}</translation>
    </message>
    <message>
        <source>Choose the lesson that has the answers</source>
        <translation>选择含有答案的课程</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>选择存放答卷的文件夹</translation>
    </message>
    <message>
        <source>{lesson}-marks</source>
        <translation>{lesson}-成绩</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>导出讲义</translation>
    </message>
    <message>
        <source>{lesson}-worksheet</source>
        <translation>{lesson}-练习卷</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>导出练习卷</translation>
    </message>
    <message>
        <source>Drawing the handout…</source>
        <translation>正在生成讲义…</translation>
    </message>
    <message>
        <source>The lesson that you are writing is not saved.</source>
        <translation>正在编写的课程尚未保存。</translation>
    </message>
    <message>
        <source>Set up the scene that the answer shows, or that solves the task.</source>
        <translation>请摆好揭晓答案时要显示的场景，或能完成任务的场景。</translation>
    </message>
    <message>
        <source>Set up the scene with which this step opens.</source>
        <translation>请摆好这一步开始时的场景。</translation>
    </message>
    <message>
        <source>Then press **Use this scene**.</source>
        <translation>然后点击**采用此场景**。</translation>
    </message>
    <message>
        <source>The step has changed, so the scene was not used.</source>
        <translation>这一步已被改动，所以没有采用该场景。</translation>
    </message>
    <message>
        <source>Use this scene</source>
        <translation>采用此场景</translation>
    </message>
    <message>
        <source>The steps are still being checked. Try again in a moment.</source>
        <translation>还在检查各个步骤，请稍后再试。</translation>
    </message>
    <message>
        <source>First correct the faults in these steps: {steps}.</source>
        <translation>请先改正这些步骤中的问题：{steps}。</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Your draft is kept beside another one. See Lessons &gt; Other drafts.</source>
        <translation>你的草稿与另一份草稿已分别保存。参见“课程 &gt; 其他草稿”。</translation>
    </message>
    <message>
        <source>A draft that cannot be read, from {when}</source>
        <translation>无法读取的草稿，{when}</translation>
    </message>
    <message>
        <source>{title} (steps: {count}), {when}</source>
        <translation>{title}（{count} 步），{when}</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Marks for {title}</source>
        <translation>成绩：{title}</translation>
    </message>
    <message>
        <source>Grading… {done} of {total} files are done.</source>
        <translation>正在批改…共 {total} 个文件，已完成 {done} 个。</translation>
    </message>
    <message>
        <source>Graded: {graded}. Could not be graded: {refused}.</source>
        <translation>已批改 {graded} 份，无法批改 {refused} 份。</translation>
    </message>
    <message>
        <source>Two or three sentences. {example} is a live number, and **this** is bold.</source>
        <translation>写两三句话。{example} 是实时数值，**这样写**是粗体。</translation>
    </message>
    <message>
        <source>LaTeX to show beside the text, such as {example}</source>
        <translation>显示在正文旁的 LaTeX，如 {example}</translation>
    </message>
    <message>
        <source>Step title</source>
        <translation>本步标题</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Change it in the window…</source>
        <translation>到窗口中调整…</translation>
    </message>
    <message>
        <source>Use the window&apos;s present scene</source>
        <translation>改用窗口当前的场景</translation>
    </message>
    <message>
        <source>Panel {number}</source>
        <translation>面板 {number}</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>Add a claim</source>
        <translation>添加断言</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>A claim is a fact on which your text relies. You are told if it is false.</source>
        <translation>断言是正文所依据的事实。它不成立时会提醒你。</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Projector mode usually shows two panels: “{first}” and “{second}”. The others become tabs. A highlighted panel is always shown.</source>
        <translation>投影模式通常只显示两个面板：“{first}”和“{second}”，其余的变为标签页。突出显示的面板总会显示。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>删除这个选项</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不提问</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>动手任务</translation>
    </message>
    <message>
        <source>Shown after the answer, and left out of homework</source>
        <translation>揭晓答案后显示，不会写入作业</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>The step asks</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>The answer&apos;s scene</source>
        <translation>答案的场景</translation>
    </message>
    <message>
        <source>Claims about it</source>
        <translation>对它的断言</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>选项 {number}</translation>
    </message>
    <message>
        <source>The same as the step&apos;s</source>
        <translation>与这一步开始时相同</translation>
    </message>
    <message>
        <source>{count} points, degree {degree}, {penalty}</source>
        <translation>{count} 个点，{degree} 次，{penalty}</translation>
    </message>
    <message>
        <source>Question.</source>
        <translation>问题：</translation>
    </message>
    <message>
        <source>Predict.</source>
        <translation>猜一猜：</translation>
    </message>
    <message>
        <source>Answer: {answer}.</source>
        <translation>答案：{answer}。</translation>
    </message>
    <message>
        <source>Right: {answer}.</source>
        <translation>答对了：{answer}。</translation>
    </message>
    <message>
        <source>Not quite. The answer: {answer}.</source>
        <translation>不太对。答案是：{answer}。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了：</translation>
    </message>
    <message>
        <source>One solution.</source>
        <translation>一种解法：</translation>
    </message>
    <message>
        <source>Done!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>Give this answer</source>
        <translation>选择这个答案</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Back to this step (Home)</source>
        <translation>回到本步（Home）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Leave the lesson, and go back to your own scene</source>
        <translation>退出课程，回到你自己的场景</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>These words no longer fit the scene. Press Home.</source>
        <translation>这段文字已不符合当前场景，请按 Home 返回。</translation>
    </message>
    <message>
        <source>You have changed the points. Unless the task asks for that, press Home and try again.</source>
        <translation>你改动了数据点。除非任务要求这样做，否则请按 Home 重来。</translation>
    </message>
    <message>
        <source>The scene as you leave it is your answer.</source>
        <translation>你留下的场景就是你的答案。</translation>
    </message>
    <message>
        <source>Change the fit</source>
        <translation>更改拟合设置</translation>
    </message>
    <message>
        <source>The panel {panel} cannot show this table.</source>
        <translation>面板 {panel} 无法显示这个表格。</translation>
    </message>
    <message>
        <source>The panel {panel} needs a curve, not two classes.</source>
        <translation>面板 {panel} 需要曲线，而不是二分类。</translation>
    </message>
    <message>
        <source>Text size: {percent}%</source>
        <translation>文字大小：{percent}%</translation>
    </message>
    <message>
        <source>{key} leaves the projector mode.</source>
        <translation>按 {key} 退出投影模式。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Show another panel here</source>
        <translation>在此处显示其他面板</translation>
    </message>
</context>
</TS>

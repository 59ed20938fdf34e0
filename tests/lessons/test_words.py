"""The built-in lessons use the textbook's terms, and introduce each symbol before they rely on it."""

import re

import pytest

from regviz.lessons.facts import PLACEHOLDER
from regviz.lessons.reading import built_in
from tests.lessons.claims import lesson

# For each symbol, the names of which one must stand right before it, in English and in Chinese.
SYMBOLS = {
    "λ": ("strength|number|multiplier", "正则化系数|个数|乘子"),
    "Ω": ("size|regularizer", "大小|正则项"),
    "∇": ("gradient", "梯度"),
    "∂": ("slope", "斜率"),
    "α": ("L1 share", "L1 占比"),
    "γ": ("price", "代价"),
    "δ": ("chance", "概率"),
    "η": ("rate", "学习率"),
    "σ": ("width|variance", "宽度|方差"),
    "φ": ("features", "特征"),
    "ℓ": ("log loss", "对数损失"),
    "Σ": ("sum of their squares,", "平方和"),
    "b": ("intercept", "截距"),
    "C": ("budget", "约束上限"),
    "d": ("degree", "次数"),
    "D": ("data", "数据"),
    "E": ("loss", "损失"),
    "f": ("score|curve|output", "得分|曲线|输出"),
    "g": ("dual function", "对偶函数"),
    "h": ("VC dimension", "VC 维"),
    "H": ("hypothesis set", "假设空间"),
    "L": ("Lagrangian", "拉格朗日函数"),
    "p": ("power|density", "指数|密度"),
    "P": ("probability|Legendre polynomials", "概率|勒让德多项式"),
    "q": ("order", "阶数"),
    "Q": ("order", "阶数"),
    "r": ("radius", "半径"),
    "R": ("risk", "风险"),
    "u": ("weights", "权重"),
    "U": ("tastes", "口味"),
    "V": ("traits", "特点"),
    "y": ("label|target", "标签|目标值"),
    "z": ("best value", "最优值"),
}
INTRODUCTIONS = {
    symbol: {"en": f"({english}) {symbol}", "zh_CN": f"({chinese}) {symbol}"}
    for symbol, (english, chinese) in SYMBOLS.items()
}
INTRODUCTIONS["N"] = {"en": r"N (= \S+ |training )?points", "zh_CN": r"N (= \S+ )?个(训练)?点"}
LATEX = {
    "lambda": "λ",
    "Omega": "Ω",
    "nabla": "∇",
    "partial": "∂",
    "alpha": "α",
    "gamma": "γ",
    "delta": "δ",
    "eta": "η",
    "sigma": "σ",
    "varphi": "φ",
    "ell": "ℓ",
}
TERMS = {
    "lift": "decision boundary 决策边界, linearly separable 线性可分, feature lift 特征升维, "
    "feature cross 特征交叉, intercept 截距, standardization 标准化",
    "flexibility": "underfitting 欠拟合, overfitting 过拟合, hypothesis set 假设空间, regularization 正则化",
    "multiplier": "contour 等高线, feasible region 可行域, Lagrange multiplier 拉格朗日乘子, "
    "Lagrangian 拉格朗日函数, min–max 极小极大, saddle point 鞍点, dual function 对偶函数, "
    "penalty term 惩罚项, regularizer 正则项, active 约束起作用, complementary slackness 互补松弛, KKT KKT",
    "sparsity": "Lasso Lasso, ridge 岭回归, subgradient 次梯度, soft-thresholding 软阈值, "
    "sparse solution 稀疏解, feature selection 特征选择",
    "choosing": "regularization path 正则化路径, cross-validation 交叉验证, elastic net 弹性网络",
    "logistic": "log-odds 对数几率, early stopping 早停法, generalization curve 泛化曲线",
    "risks": "empirical risk 经验风险, expected risk 期望风险, structural risk 结构风险, shatter 打散, "
    "VC confidence 置信风险, augmented error 增广误差",
    "curves": "Legendre polynomial 勒让德多项式, weight decay 权重衰减, bias 偏差, "
    "stochastic noise 随机噪声, deterministic noise 确定性噪声",
    "priors": "prior 先验, likelihood 似然, posterior 后验, MAP 最大后验",
    "selection": "feature selection 特征选择, one-standard-error rule 一倍标准误准则, "
    "multicollinearity 多重共线性, bootstrap 自助法, grouping effect 分组效应",
}

each_lesson = pytest.mark.parametrize("name", built_in())
each_language = pytest.mark.parametrize("language", ["en", "zh_CN"])


def screens(name, language):
    """Yield the number, the words and the formula of each step, and then of its revealed answer."""
    for number, step in enumerate(lesson(name).steps, 1):
        prompt = step.question or step.exercise
        opening = [step.title, step.text, *([prompt.ask] if prompt else [])]
        opening += step.question.choices if step.question else []
        for texts in [opening, *([[prompt.explanation]] if prompt else [])]:
            words = " ".join(text[language] for text in texts).replace("**", "")
            yield number, " ".join(PLACEHOLDER.sub("0", words).split()), step.formula


def symbols_in(words, formula):
    """Return the signs and the single letters in the words, and every symbol of the formula."""
    formula = re.sub(r"\\mathrm\{\w+\}", "", formula)
    formula = re.sub(r"\\([a-zA-Z]+)", lambda command: LATEX.get(command[1], ""), formula)
    return set(re.sub(r"[A-Za-z][A-Za-z0-9]+", "", words) + formula)


@each_lesson
@each_language
def test_a_symbol_is_named_where_a_lesson_first_shows_it(name, language):
    unseen, unnamed = set(INTRODUCTIONS), []
    for number, words, formula in screens(name, language):
        new = unseen & symbols_in(words, formula)
        unseen -= new
        unnamed += [(number, each) for each in new if not re.search(INTRODUCTIONS[each][language], words)]
    assert unnamed == []


@each_lesson
@each_language
def test_a_lesson_uses_the_terms_of_the_textbook(name, language):
    words = " ".join(words for _, words, _ in screens(name, language)).lower()
    pairs = [pair.rsplit(" ", 1) for pair in TERMS[name].lower().split(", ")]
    terms = [english if language == "en" else chinese for english, chinese in pairs]
    assert [term for term in terms if term not in words] == []


@each_lesson
def test_a_lesson_ends_with_a_summary(name):
    last = lesson(name).steps[-1]
    assert (last.title, last.question, last.exercise) == ({"en": "Summary", "zh_CN": "小结"}, None, None)

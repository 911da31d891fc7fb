"""Small cohorts, written on the spot."""

PLAN = (
    "教学目标：理解一次函数\n教学过程\n一、导入（3分钟）\n师：什么是函数？\n生：一种对应。\n"
    "二、新授（10分钟）\n三、小结（2分钟）"
)
TALK = "师：同学们，今天我们学习一次函数。什么是函数？\n生：一种对应关系。\n师：很好。请大家画出它的图像。"


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder

# Each criterion's name and wording, for any rubric. One without bands takes them from ../bands.yaml.
# A case has a `change` only where a move is seldom missed, or the advice rests on words that were said.
examples:
  name: {en: Examples, zh: 举例}
  kind: examples
  cases:
    some:
      finding:
        en: An example, demonstration or real-life situation is heard in {count:one sentence|# sentences}.
        zh: 识别到 {count} 句话用到例子、演示或生活情境。
      strength:
        title: {en: Makes it concrete, zh: 善用实例}
        text:
          en: You turn to an example, a demonstration or an everyday situation several times, for instance {instance}, which gives pupils something concrete to reason from.
          zh: 多次借助例子或生活情境（如{instance}），把{topic}讲得具体可感。
    none:
      finding:
        en: Nothing was heard introduced as an example or a real-life situation.
        zh: 未识别到举例或联系生活的讲解。
explanations:
  name: {en: Reasons given, zh: 说理}
  expected_from_minutes: 3
  cases:
    some:
      finding:
        en: A reason or a rewording is heard {count:once|twice|# times}.
        zh: 有 {count} 处说明了理由或换个说法作解释。
      strength:
        title: {en: Explains why, zh: 注重讲清道理}
        text:
          en: You give a reason or put an idea another way several times, for instance {instance}, so pupils can follow the thinking behind {topic}.
          zh: 多次讲了理由或换个说法再解释（如{instance}），学生不只记结论，还能明白其中的道理。
    none:
      finding:
        en: No reasons were heard for the steps or results.
        zh: 未识别到对步骤或结论的说理。
guidance:
  name: {en: Guiding thought, zh: 启发引导}
  cases:
    some:
      finding:
        en: Pupils are prompted to look, compare or think {count:once|twice|# times}.
        zh: 有 {count} 处引导学生观察、比较或思考。
      strength:
        title: {en: Guides before telling, zh: 注重启发引导}
        text:
          en: You prompt pupils to look, compare or think several times, for instance {instance}, which leaves part of the discovery to them.
          zh: 多次引导学生观察、比较或思考（如{instance}），给学生留出了自己发现的空间。
    none:
      finding:
        en: No prompt to look, compare or think was heard.
        zh: 未识别到引导学生观察、比较或思考的话语。
group_work:
  name: {en: Working together, zh: 合作学习}
  expected_from_minutes: 15
  cases:
    some:
      finding:
        en: Pair or group work is called for {count:once|twice|# times}.
        zh: 有 {count} 处组织了同桌或小组交流。
      strength:
        title: {en: Pupils work together, zh: 安排了合作交流}
        text:
          en: You have pupils work with each other, for instance {instance}, so more of them get to put {topic} into words.
          zh: "组织学生合作交流（如{instance}），让更多学生有机会说出自己对{topic}的理解。"
    none:
      finding:
        en: No pair or group work was heard.
        zh: 未识别到同桌或小组活动。
      change:
        title: {en: Try two minutes in pairs, zh: 安排一次同伴交流}
        text:
          en: No pair or group work was heard. After {quote} ({place}), give neighbours two minutes to explain that step to each other, then hear from one pair.
          zh: 未听到组织同桌或小组活动。可在{quote}（{place}）之后，让同桌用两分钟互相讲一讲这一步，再请一组汇报。
differences:
  name: {en: Individual differences, zh: 关注差异}
  expected_from_minutes: 15
  cases:
    some:
      finding:
        en: Room is made for a different pace or approach {count:once|twice|# times}.
        zh: 有 {count} 处照顾到不同进度或不同思路的学生。
      strength:
        title: {en: Allows for different pupils, zh: 关注学生差异}
        text:
          en: You make room {where} for pupils who work at a different pace or in a different way, so the lesson is not pitched only at the middle.
          zh: "{where}照顾到了进度或思路不同的学生，没有用一个标准要求所有人。"
    none:
      finding:
        en: Nothing was heard aimed at faster or slower pupils.
        zh: 未识别到针对不同水平学生的安排。
gestures:
  name: {en: Gestures, zh: 教师手势}
  bands: {0: 5, 0.2: 7, 0.5: 9, 0.65: 10}
  cases:
    measured:
      finding:
        en: The teacher is gesturing or writing in {percent}% of the {seconds} seconds in view.
        zh: 教师出现在画面中的 {seconds} 秒里，{percent}% 的时间有手势或板书动作。
pace:
  name: {en: Pace of speech, zh: 语速}
  bands: {0.45: 4, 0.75: 7.5, 0.9: 10, 1.25: 10, 1.45: 7.5, 1.8: 4}  # multiples of 140 words or 220 characters a minute
  cases:
    usual:
      finding:
        en: The teacher speaks about {pace} {unit} a minute, a usual pace for a class.
        zh: 教师的语速约为每分钟 {pace} {unit}，快慢适中。
    fast:
      finding:
        en: The teacher speaks about {pace} {unit} a minute, which is fast for a class.
        zh: 教师的语速约为每分钟 {pace} {unit}，偏快。
      change:
        title: {en: Slow down, zh: 放慢语速}
        text:
          en: You speak about {pace} {unit} a minute, fastest {where}. Rehearse that part with a breath after each step.
          zh: "语速约为每分钟 {pace} {unit}，{where}最快。可重练这一段，每讲完一步停顿一下。"
    slow:
      finding:
        en: The teacher speaks about {pace} {unit} a minute, which is slow for a class.
        zh: 教师的语速约为每分钟 {pace} {unit}，偏慢。
circulating:
  name: {en: Circulating during practice, zh: 练习时巡视}
  credit_only: true  # a room may have no aisles, and a camera may not show them
  bands: {0: 4, 0.15: 7, 0.4: 9, 0.6: 10}
  cases:
    measured:
      finding:
        en: The teacher goes among the class in {circulated} of {count:one stretch|# stretches} of practice, for {percent}% of the time in view.
        zh: "{count} 段练习中，有 {circulated} 段教师走到学生中间，占可见时间的 {percent}%。"
      strength:
        title: {en: Goes round during practice, zh: 练习时巡视指导}
        text:
          en: You go among the class while they work, for instance {instance}, where you can see who needs help.
          zh: 学生练习时走到他们中间（如{instance}），便于发现需要帮助的学生。
class_activity:
  name: {en: Things for the class to do, zh: 学生活动安排}
  credit_only: true
  bands: {0: 4, 0.35: 7, 0.65: 9, 0.85: 10}
  cases:
    measured:
      finding:
        en: In {active} of the {count} steps in view, pupils read, write, discuss, answer or present for a fifth of the time or more.
        zh: 能看到学生的 {count} 个环节中，有 {active} 个环节学生读写、讨论、回答或展示的时间达到五分之一。

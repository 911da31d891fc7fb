# Each criterion's name and wording, for any rubric. One without bands takes them from ../bands.yaml.
# A case has a `change` only where a move is seldom missed, or the advice rests on words that were said.
questions:
  name: {en: Questions, zh: 提问}
  kind: questions
  cases:
    some:
      finding:
        en: A question is heard in {count:one sentence|# sentences}, not counting tags such as “okay?”.
        zh: 识别到 {count} 处提问（不含“对不对”等口头语）。
      strength:
        title: {en: Teaches by asking, zh: 以问题推进教学}
        text:
          en: You keep putting questions, for instance {instance}, which gives pupils a part in working through {topic}.
          zh: 课上多次提问（如{instance}），用问题带着学生一步步学习{topic}。
      change:
        title: {en: Break up the telling with a question, zh: 在连续讲授中插入提问}
        text:
          en: No question was heard {where}, apart from any tags such as “okay?”. Stop before you say {quote}, ask pupils to predict it, and wait three seconds.
          zh: "{where}未听到提问（“对不对”“是不是”一类不计）。讲到{quote}之前可停下来，请学生先预测，并留出三秒以上的思考时间。"
    none:
      finding:
        en: No question was heard, apart from any tags such as “okay?”.
        zh: 未识别到实质性的提问（“对不对”等口头语不计）。
      change:
        title: {en: Break up the telling with a question, zh: 在连续讲授中插入提问}
        text:
          en: No question to the class was heard in what was recorded. Before you say {quote} ({place}), ask pupils to predict it, and wait three seconds.
          zh: 未听到向学生提问（“对不对”“是不是”一类不计）。讲到{quote}（{place}）之前，可先请学生预测，并留出三秒以上的思考时间。
open_questions:
  name: {en: Questions that prompt thought, zh: 启发性提问}
  kind: questions
  cases:
    some:
      finding:
        en: A question that asks why, how or what pupils notice is heard {count:once|twice|# times}.
        zh: 识别到 {count} 处指向原因、方法或规律的提问。
      strength:
        title: {en: Questions that make pupils think, zh: 提问有思维含量}
        text:
          en: Several of your questions ask why, how or what pupils notice, for instance {instance}. They have pupils reason about {topic} as well as recall it.
          zh: 多次提问指向原因、方法或规律（如{instance}），能促使学生对{topic}多想一层。
      change: &probe
        title: {en: Open up a closed question, zh: 把封闭问题问开}
        text:
          en: "Your question {quote} ({place}) asks only for the answer, and no “why” was heard with it. Open it up: once it is answered, ask “How do you know?”, and let a pupil explain before you do."
          zh: "{quote}（{place}）只问了结果，前后未听到追问理由。得到答案后可再问一句“你是怎么想的”，先让学生说，教师再补充。"
    closed:
      finding:
        en: No question was heard that asks why or how.
        zh: 未识别到追问原因或方法的启发性问题。
      change: *probe
    none:
      finding:
        en: No question was heard that asks why or how.
        zh: 未识别到追问原因或方法的启发性问题。
      change:
        title: {en: Ask for the reasoning, zh: 多问一句“为什么”}
        text:
          en: No question that asks why or how was heard. After {quote} ({place}), ask why that is so, and let a pupil explain before you do.
          zh: 未听到追问原因或方法的问题。可在{quote}（{place}）之后问一句“为什么是这样”，先让学生说，教师再补充。
checking:
  name: {en: Checking understanding, zh: 检查理解}
  expected_from_minutes: 5
  cases:
    some:
      finding:
        en: Pupils are heard being asked whether they follow {count:once|twice|# times}.
        zh: 识别到 {count} 处询问学生是否理解。
      strength:
        title: {en: Stops to check, zh: 留意学生是否听懂}
        text:
          en: You stop several times to ask whether pupils follow, for instance {instance}, which gives them an opening to say they are lost.
          zh: 多次停下来询问学生是否理解（如{instance}），给了学生提出疑问的机会。
    tags:
      finding:
        en: Tags such as “okay?” are heard in {tags} sentences, and a direct check that pupils follow in {count}.
        zh: “对不对”“对吧”一类口头语识别到 {tags} 处，直接询问是否理解的有 {count} 处。
      change:
        title: {en: Swap some tags for a real check, zh: 少问“对不对”，多作检查}
        text:
          en: Tags such as “right?” or “okay?” are heard in {tags} sentences. Pupils can agree without having followed. After {quote} ({place}), have everyone show an answer to one quick question instead.
          zh: 有 {tags} 句话带着“对不对”“对吧”一类的尾巴，学生不用想也能附和。像{quote}（{place}）这样的地方，可改成一道小题请全班同时作答，看清学情再往下讲。
    none:
      finding:
        en: Pupils were not heard being asked whether they follow.
        zh: 未识别到询问学生是否理解的话语。
      change:
        title: {en: Check before moving on, zh: 讲完及时检查}
        text:
          en: Pupils were not heard being asked whether they follow. After {quote} ({place}), have everyone show an answer to one quick question, so you know who is with you.
          zh: 未听到询问学生是否听懂。讲完{quote}（{place}）后，可出一道判断题请全班同时表态，看清学情再往下讲。
inviting:
  name: {en: Inviting pupils to speak, zh: 请学生发言}
  expected_from_minutes: 5
  cases:
    some:
      finding:
        en: Pupils are invited to answer or show their work {count:once|twice|# times}.
        zh: 有 {count} 处请学生回答或展示。
      strength:
        title: {en: Gives pupils the floor, zh: 给学生表达的机会}
        text:
          en: You invite pupils to answer or show their work several times, for instance {instance}, which gives them a part in the lesson.
          zh: 多次请学生回答或展示（如{instance}），把表达的机会交给了学生。
    none:
      finding:
        en: No open invitation to answer or show work was heard.
        zh: 未识别到邀请学生回答或展示的话语。
responses:
  name: {en: Praise and correction, zh: 评价与纠错}
  kind: responses
  cases:
    some:
      finding:
        en: Answers are praised or corrected {count:once|twice|# times}.
        zh: 对学生的回答作出肯定或纠正 {count} 次。
      strength:
        title: {en: Responds to answers, zh: 评价反馈及时}
        text:
          en: You praise or correct an answer several times, for instance {instance}, so pupils know where they stand.
          zh: 多次对学生的回答作出肯定或纠正（如{instance}），学生能及时知道自己想得对不对。
      change:
        title: {en: Say what was good, zh: 让表扬更具体}
        text:
          en: Most of the praise heard is a word or two, such as {quote} ({place}). Each time, name the step or idea that was right, so the rest of the class can learn from it.
          zh: "听到的表扬多数只有几个字，如{quote}（{place}）。可以每次都说出好在哪里，是哪一步、哪个想法对了，让其他学生也能从中受益。"
    corrections:
      finding:
        en: Mistakes are corrected {count:once|twice|# times}, but no praise was heard.
        zh: 纠正错误 {count} 次，未识别到表扬。
      change: &acknowledge
        title: {en: Tell pupils what they got right, zh: 对回答给予肯定}
        text:
          en: No praise beyond a plain “yes” or “right” was heard. When you ask {quote} ({place}) and a pupil answers, say which part of their thinking was right before you go on.
          zh: 除“对”“好”之外，未听到明确的表扬。教师提出{quote}（{place}）、学生作答之后，可先具体肯定其中想对的地方，再往下讲。
    none:
      finding:
        en: No praise or correction of an answer was heard.
        zh: 未识别到对学生回答的肯定或纠正。
      change: *acknowledge
pupil_answers:
  name: {en: Pupils' answers, zh: 学生表达}
  kind: questions
  cases:
    measured:
      finding:
        en: Of the {count} pupil turns heard, {percent}% run to more than a few words.
        zh: 记录到的 {count} 次学生发言中，{percent}% 是成句的表达。
      change:
        title: {en: Draw out longer answers, zh: 让学生把话说完整}
        text:
          en: Of the pupils' turns in the transcript, {percent}% run past a few words. When {quote} ({place}) gets a short answer, ask the pupil to say it as a full sentence with a reason.
          zh: 转写稿记录的学生发言中，{percent}% 是成句的表达。像{quote}（{place}）这样的提问只得到简短回答时，可请学生连同理由完整地说一遍。
higher_order:
  name: {en: Higher-order questions, zh: 高阶提问}
  expected_from_minutes: 5
  kind: questions
  cases:
    some:
      finding:
        en: A question that calls for analysing, evaluating or creating is heard {count:once|twice|# times}.
        zh: 识别到 {count} 处需要分析、评价或创造的提问。
    none:
      finding:
        en: No question was heard that calls for analysing, evaluating or creating.
        zh: 未识别到需要分析、评价或创造的提问。
follow_up:
  name: {en: Building on answers, zh: 理答}
  kind: responses
  cases:
    measured:
      finding:
        en: Of the {count} answers heard, {percent}% get more than a stock reply, such as a rewording, a follow-up or a correction.
        zh: 记录到的 {count} 次回答中，{percent}% 得到了复述、追问、纠正等具体的回应。
      strength:
        title: {en: Works with pupils' answers, zh: 善于接住学生的回答}
        text:
          en: You reword, follow up or comment on {percent}% of the answers heard, for instance {instance}, so pupils' own ideas carry the lesson on.
          zh: "{percent}% 的回答得到了复述、追问或具体点评（如{instance}），学生的想法成了教学的材料。"
      change:
        title: {en: Take up a pupil's answer, zh: 接住学生的回答}
        text:
          en: A pupil says {quote} ({place}), and no reply to it was heard. Put it in your own words, or ask a second pupil whether they agree and why.
          zh: "学生说{quote}（{place}），其后未听到对它的回应。可复述一遍，或请另一位学生说说是否同意、为什么。"
wait_time:
  name: {en: Wait time, zh: 候答时间}
  bands: {0: 4, 0.3: 6.5, 0.6: 8.5, 0.9: 10}
  cases:
    measured:
      finding:
        en: After {waited} of {count} open questions, a pupil answers or the teacher waits three seconds.
        zh: "{count} 个开放性提问中，{waited} 个有学生作答，或教师等候了三秒以上。"
      strength:
        title: {en: Leaves time to think, zh: 留出思考时间}
        text:
          en: After {waited} of {count} open questions, for instance {instance}, you leave the floor to the class instead of answering yourself.
          zh: "{count} 个开放性提问中有 {waited} 个（如{instance}），提问后把时间留给了学生，没有急于自答。"
      change:
        title: {en: Wait after you ask, zh: 提问之后等一等}
        text:
          en: You ask {quote} ({place}), and go on within a second. Count to three in silence first, so that pupils have time to think.
          zh: "提出{quote}（{place}）后，不到一秒就接着讲了。可默数三秒，给学生思考的时间。"
hands_raised:
  name: {en: Hands raised, zh: 提问后举手}
  credit_only: true  # many good classes answer without raising a hand, and a look can miss one
  bands: {0: 4, 0.3: 7, 0.6: 9, 0.8: 10}
  kind: questions
  cases:
    measured:
      finding:
        en: A tenth of the class or more was seen to raise a hand after {raised} of the {count} questions that were looked at. The most hands at once were {most}.
        zh: 查看了 {count} 个提问之后的学生画面，其中 {raised} 个看到十分之一及以上的学生举手，最多时有 {most} 人。
      strength:
        title: {en: Questions that pupils offer to answer, zh: 提问能让学生举手应答}
        text:
          en: Hands go up after {raised} of the {count} questions looked at, for instance {instance}, so you have pupils to choose from.
          zh: 查看的 {count} 个提问中，{raised} 个之后有学生举手（如{instance}），教师可以从容地选人回答。

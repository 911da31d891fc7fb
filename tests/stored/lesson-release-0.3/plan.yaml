# The plan as it was read. Correct it, then give this file as --plan.
# Check each step that has "unsure: true" against the original, and delete that line.
# Keep the read_from line at the end: it says which plan this corrects.
# 这是识别出的教案。改正后，用 --plan 指定本文件即可。
# 标有 "unsure: true" 的环节请对照原件核对，然后删去该行。
# 请保留末尾的 read_from 行，它记录本文件改正的是哪份教案。
format_version: 1
title: Pythagoras' theorem
objectives:
- State Pythagoras' theorem and identify the hypotenuse of a right-angled triangle.
- Use the theorem to find a missing side.
- Use the converse of Pythagoras' theorem to decide whether a triangle has a right angle.
key_points:
- The hypotenuse is the side opposite the right angle.
- 'Pythagoras'' theorem: a² + b² = c².'
- The last step is a square root. Pupils often stop at c².
- The converse of Pythagoras' theorem.
difficult_points: []
steps:
- title: '1. Opening: the ladder'
  planned_minutes: 0.5
  content: |-
    A ball is stuck on a roof 4 metres up, and a flower bed keeps the ladder 3 metres from the wall. Ask how
    long the ladder must be and take guesses. State the aim of the lesson.
- title: 2. Review and the theorem
  planned_minutes: 1.0
  content: |-
    Sketch the wall, ground and ladder. Recall the right-angled triangle and name the hypotenuse. Picture a
    square on each side and compare the areas. Write the theorem on the board.
- title: 3. Worked example
  planned_minutes: 0.5
  content: |-
    Return to the ladder. Substitute 3 and 4, add the squares, and take the square root. Ask how we can check
    that the answer is sensible.
- title: 4. Practice
  planned_minutes: 1.0
  content: |-
    Pupils find the hypotenuse for sides 6 and 8 on their own, then compare with a partner. Next they use the
    converse to test a triangle with sides 5, 12 and 13. Walk round and ask one pair to explain their method.
- title: 5. Summary
  planned_minutes: 0.5
  content: 'Sum up the method and when it applies. Homework: measure a book and predict its diagonal.'
read_from: 'cd477279a7fbdcaf503da949'
checksum: 'b3a3100cad6bbe05768c7851'

<# The pieces that papers, solutions and feedback share. Each is Typst code, for use between #{ and }. #>

<% macro section(section) %>
  <% if section %>
section(<< section.title >>, << section.text | markdown if section.text else none >>)
  <% endif %>
<% endmacro %>

<% macro options(part, marked) %>
options(<< part.printed_options | columns >>,
  <% for option in part.printed_options %>
  option(<< option.label >>, << option.text | option >>, right: << marked and option.correct >>),
  <% endfor %>
)
<% endmacro %>

<# What a part asks. In a question of one part it runs on from the question's text. #>
<% macro asked(question, part, restated=false) %>
  <% if question.parts | length > 1 %>
part-head(<< wording.label(part.label) >>, << wording.points(part.points) >>)
  <% elif part.text %>
parbreak()
  <% endif %>
<< part.text | restated if restated else part.text | markdown >>
  <% if wording.hint(part) %>
hint(<< wording.hint(part) >>)
  <% endif %>
parbreak()
<% endmacro %>

<# How many of a part's lines may go on the next page. #>
<% macro spare_lines(part) -%>
<< part.blanks[0].lines - 4 if part.blanks[0].kind == "writing" and part.blanks[0].lines > 6 else 0 >>
<%- endmacro %>

<% macro room_to_answer(part) %>
  <% set blank = part.blanks[0] %>
  <% if part.printed_options %>
<< options(part, false) >>
  <% endif %>
  <% if part.blanks | length > 1 %>
<< several_blanks(part) >>
  <% elif blank.kind == "number" %>
answer-box
  <% elif blank.kind == "line" %>
block(width: 100%, above: 1em, align(end, {<< wording.word("answer") >>; h(0.8em); << answer_field("24em") >>}))
  <% elif blank.kind == "writing" %>
lines(<< blank.lines - spare_lines(part) | int >>)
  <% elif blank.kind not in ("one-of", "any-of") %><< assert_never(blank) >>
  <% endif %>
<% endmacro %>

<% macro answer_field(width) -%>
box(width: << width | safe >>, height: 2.2em, baseline: 0.75em, stroke: 0.5pt)
<%- endmacro %>

<# A numbered list or a grid, in which each blank follows its caption. #>
<% macro several_blanks(part) %>
block(width: 100%, above: 1em, inset: ((near): 0.8em), align(end, << ("text(dir: ltr, " if part.grid_width else "(") | safe >>grid(
  columns: << ((2 * part.grid_width) | string if part.grid_width else "(1fr, 1fr)" if part.printed_options | length > 8 else "(1fr, auto)") | safe >>,
  align: start + horizon, column-gutter: << ("0.3em" if part.grid_width else "1.5em") | safe >>, row-gutter: 0.7em,
  <% for caption, blank in part.rows | sum(start=[]) %>
  << caption | markdown if caption else none >>,
    <% if blank.kind in ("one-of", "any-of") %>
  << blank.options | map(attribute="label") | list >>.map(letter => [(#letter)]).join(h(0.4em) + " "),
    <% elif blank.kind in ("number", "line") %>
  << answer_field("14em" if not part.grid_width else [7, 32 / part.grid_width] | min ~ "em") >>,
    <% else %><< assert_never(blank) >>
    <% endif %>
  <% endfor %>
))))
<% endmacro %>

<% macro head(question, label, titled) %>
question-head(<< 1 if question.section is none else 2 >>, << label >>, << wording.points(question.points) >>, note: << question.title if titled else none >>)
<% endmacro %>

<# A page may end between two parts, but not within one. #>
<% macro question(question, label) %>
  <% if question.parts | length > 1 %>
keep(above: 1.9em, sticky: true, {<< head(question, label, false) >><< question.text | markdown >>; parbreak()})
  <% endif %>
  <% for part in question.parts %>
keep(above: << "1.3em" | safe if loop.length > 1 else "1.9em" | safe >>, {
    <% if loop.length == 1 %>
<< head(question, label, false) >>
<< question.text | markdown >>
    <% endif %>
<< asked(question, part) >><< room_to_answer(part) >>
})
    <% if spare_lines(part) | int %>
more-lines(<< spare_lines(part) >>)
    <% endif %>
  <% endfor %>
<% endmacro %>

<% macro rubric(part) %>
  <% if part.rubric %>
notes(<< wording.word("rubric") >>,
    <% for criterion in part.rubric %>
  << wording.points(criterion.points) >>, << criterion.text | markdown >>,
    <% endfor %>
)
  <% endif %>
<% endmacro %>

<% macro key(part, label) %>
  <% set head %><% if label %>run-in(<< label >>) + <% endif %>strong(<< wording.word("right_answer") ~ ": " >>)<% endset %>
  <% if part.printed_options | selectattr("correct") | list | length == 1 %>
    <% set right = part.printed_options | selectattr("correct") | first %>
<< head | safe >>; keyed(<< right.label >>, << right.text | option >>); parbreak()
  <% else %>
working(<< head | safe >>, << wording.key(part) | working >>)
  <% endif %>
<% endmacro %>

<# The label runs in before whatever comes first. #>
<% macro explained(question, part, label="") %>
  <% if part.solution %>
working(<% if label %>run-in(<< label >>)<% else %>none<% endif %>, << part.solution | working(is_continued=wording.key(part) != "") >>)
  <% elif label and not wording.key(part) %>
subheading(<< label >>)
  <% endif %>
  <% if wording.key(part) %>
<< key(part, "" if part.solution else label) >>
  <% endif %>
<< rubric(part) >>
  <% set list_of = ("lettered-notes" if part.is_bubbled and part.blanks | length == 1 else "notes") | safe %>
  <% if part.reasons %>
<< list_of >>(<< wording.word("reasons") >>,
    <% for name, option in part.reasons %>
  << name >>, << option.why | markdown >>,
    <% endfor %>
)
  <% endif %>
  <% set wrong = wording.wrong_answers(question, part) %>
  <% if wrong %>
<< list_of >>(<< wording.word("wrong_answers") >>,
    <% for answer, why in wrong %>
  << answer if part.is_bubbled else answer | markdown >>, << why | markdown >>,
    <% endfor %>
)
  <% endif %>
<% endmacro %>

<% macro restated(question, part) %>
<< asked(question, part, true) >>
  <% if part.printed_options %>
<< options(part, true) >>
  <% endif %>
  <% if part.blanks | selectattr("label") | list %>
<< several_blanks(part) >>
  <% endif %>
<% endmacro %>

<# Each part is followed by its solution, unless one solution serves them all.
   With `call(part)`, the caller's code follows each part's options: the place for a student's own answer. #>
<% macro solved_question(question, label) %>
  <% set several = question.parts | length > 1 %>
  <% set in_turn = several and not question.solution %>
spaced({
keep(below: 1.1em, sticky: << in_turn >>, {
<< head(question, label, true) >>
worked({
<< question.text | restated >>
  <% for part in question.parts if not in_turn %>
<< restated(question, part) >><< caller(part) if caller is defined else "" | safe >>
  <% endfor %>
})
})
  <% if question.solution %>
working(run-in(<< wording.word("solution") >>), << question.solution | working(is_continued=not several and not question.parts[0].solution) >>)
  <% endif %>
  <% for part in question.parts %>
    <% if in_turn %>
keep(above: 1.3em, sticky: true, worked({<< restated(question, part) >><< caller(part) if caller is defined else "" | safe >>}))
    <% elif several %>
v(1.3em, weak: true)
    <% endif %>
<< explained(question, part, wording.label(part.label) if several and not in_turn else "") >>
  <% endfor %>
  <% if question.see %>
parbreak(); emph(<< wording.word("see") ~ ": " >>); << question.see | markdown >>; parbreak()
  <% endif %>
})
<% endmacro %>

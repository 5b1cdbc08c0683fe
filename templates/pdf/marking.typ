<% import "pdf/macros.typ" as parts %>
<% set name = wording.word("marking") ~ ": " ~ draws[0].question.title ~ volume %>
#show: sheet.with(<< name >>, small: true)
#{
title-block(<< name >>, facts: << [settings.title, draws[0].question.id] >>)
<% for draw in draws %>
  <% set question = draw.question %>
  <% set shuffled = draw.papers | map("last") | unique | list | length > 1 %>
spaced({
question-head(1, << wording.word("version", number=question.version or first + loop.index) >>, << wording.points(question.points) >>)
strong(<< wording.word("papers") ~ ": " >>)
<< (draw.papers | sort | map("join", "\u00a0") if shuffled else draw.papers | map("first") | sort) | join(", ") >>
parbreak()
<< question.text | restated >>
  <% for part in question.parts if not part.is_bubbled %>
<< parts.asked(question, part, true) >>
worked({<< parts.explained(question, part) >>})
  <% endfor %>
  <% set values = shown_values(question, settings) %>
  <% if values %>
notes(<< wording.word("values") >>,
    <% for step, value in values %>
  raw(<< step >>), << value >>,
    <% endfor %>
)
  <% endif %>
  <% if question.solution %>
worked(working(run-in(<< wording.word("solution") >>), << question.solution | working >>))
  <% endif %>
})
<% endfor %>
}

<% import "pdf/macros.typ" as parts %>
<% set student = variant.student %>
<% set name = settings.title ~ ": " ~ wording.word("solutions") if variant.code else wording.word("solution") %>
#show: sheet.with(<< name >>, code: << variant.code >>, small: true)
#{
<% if variant.code %>
title-block(<< name >>, facts: << [wording.word("paper") ~ " " ~ variant.code] + ([student.name, student.id] | select | list if student else []) >>)
<% else %>
title-block(<< name >>)
<% endif %>
<% for section, label, question in wording.numbered(variant) %>
<< parts.section(section) >>
<< recurring((question.id, question.version, label), parts.solved_question, question, label) >>
<% endfor %>
}

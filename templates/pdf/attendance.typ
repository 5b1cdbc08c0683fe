<% set name = settings.title ~ ": " ~ wording.word("attendance") ~ volume %>
#show: sheet.with(<< name >>, small: true)
#{
title-block(<< name >>, facts: << [settings.date] | select | list >>)
table(
  columns: (auto, 5fr, 2fr, auto, 4fr), inset: (x: 0.6em, y: 0.85em), stroke: (x: none, y: hairline),
  align: (right + horizon,) + (left + horizon,) * 4,
  table.header([], ..<< [wording.word("name"), wording.word("student_id"), wording.word("paper"), wording.word("signature")] >>.map(strong)),
<% for variant in variants %>
  << (first + loop.index) | string >>, << variant.student.name if variant.student else "" >>, << variant.student.id if variant.student else "" >>, << variant.code >>, [],
<% endfor %>
)
}

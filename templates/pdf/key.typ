<% set name = settings.title ~ ": " ~ wording.word("key") ~ volume %>
#show: sheet.with(<< name >>, small: true)
#{
title-block(<< name >>)
set text(size: 9pt)
key-table(<< key.abreast >>, << key.lines >>, << [wording.word("paper")] + [wording.word("name")] * key.named >>, << key.labels >>,
<% for head, cells in key.rows %>
  (<< head >>, (<% for cell in cells %><< cell.text | markdown if cell.text is defined else cell >>,<% endfor %>)),
<% endfor %>
)
}

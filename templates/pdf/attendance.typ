<% set name = settings.title ~ ": " ~ wording.word("attendance") ~ volume %>
<% set room = [wording.word("room") ~ ": " ~ variants[0].room] if variants[0].room else [] %>
<% set has_seats = variants | selectattr("seat") | list | length > 0 %>
<% set ids = variants | selectattr("student") | map(attribute="student.id") | list %>
#show: sheet.with(<< ([name] + room) | join(" · ") >>, small: true)
#{
title-block(<< name >>, facts: << [settings.date] | select | list + room >>)
let heads = << [wording.word("seat") if has_seats else "", wording.word("name"), wording.word("student_id"), wording.word("paper"), wording.word("signature")] >>.map(strong)
context {
  // The ids' column is as wide as its heading and its longest id, so far as that leaves room to sign.
  let needed = calc.max(..(heads.at(2), ..<< ids >>).map(each => measure(each).width))
  let width = calc.min(calc.max(needed, 2cm), 5.5cm)
  table(
    columns: (auto, 5fr, width + 1.2em, auto, 4fr), inset: (x: 0.6em, y: 0.85em), stroke: (x: none, y: hairline),
    align: (end + horizon,) + (start + horizon,) * 4,
    table.header(..heads.slice(0, 4), fit(heads.last())),
<% for variant in variants %>
    << variant.seat if has_seats else (first + loop.index) | string >>, << variant.student.name if variant.student else "" >>, fit(<< variant.student.id if variant.student else "" >>), << variant.code >>, [],
<% endfor %>
  )
}
}

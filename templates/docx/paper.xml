<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<# `run` and `line` write what goes into a paragraph. `prose` and `option` write whole paragraphs. #>
<% macro paragraph(style, runs="", align="", new_page=false) %>
<w:p><w:pPr><w:pStyle w:val="<< style >>"/><% if new_page %><w:pageBreakBefore/><% endif %><% if align %><w:jc w:val="<< align >>"/><% endif %></w:pPr><< runs >><< caller() if caller is defined else "" >></w:p>
<% endmacro %>
<% macro word(key, after="") %><< (wording.word(key) ~ after) | run("bold") >><% endmacro %>
<% macro table(style, widths, align="center") %>
<w:tbl><w:tblPr><w:tblStyle w:val="<< style >>"/><w:tblW w:w="<< widths | sum >>" w:type="dxa"/><w:jc w:val="<< align >>"/><w:tblLayout w:type="fixed"/></w:tblPr>
<w:tblGrid><% for width in widths %><w:gridCol w:w="<< width >>"/><% endfor %></w:tblGrid>
<< caller() >></w:tbl>
<% endmacro %>
<% macro row(height=0) %>
<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="<< height >>"/></w:trPr><< caller() >></w:tr>
<% endmacro %>
<% macro cell(paragraphs, boxed=false) %>
<w:tc><w:tcPr>
<% if boxed %><w:tcBorders><% for side in ("top", "left", "bottom", "right") %><w:<< side >> w:val="single" w:sz="4"/><% endfor %></w:tcBorders><% endif %>
<w:vAlign w:val="center"/></w:tcPr><< paragraphs >></w:tc>
<% endmacro %>
<% macro blank_cell(blank) %>
  <% if blank.kind in ("one-of", "any-of") %>
<< cell(paragraph("Cell", ("(" ~ blank.options | map(attribute="label") | join(")  (") ~ ")") | run)) >>
  <% elif blank.kind in ("number", "line") %>
<< cell(paragraph("Cell"), boxed=true) >>
  <% else %><< assert_never(blank) >>
  <% endif %>
<% endmacro %>
<% macro several_blanks(part) %>
  <% set box = [1400, page.text_width // part.grid_width] | min if part.grid_width else 3400 %>
  <% call table("Plain", [box] * part.grid_width or [page.text_width - box, box], "right") %>
    <% for blanks in part.rows %>
      <% call row(480) %>
        <% for caption, blank in blanks %>
<< cell(caption | option(style="Cell")) if not part.grid_width else "" >><< blank_cell(blank) >>
        <% endfor %>
      <% endcall %>
    <% endfor %>
  <% endcall %>
<% endmacro %>
<% macro room_to_answer(part) %>
  <% set blank = part.blanks[0] %>
  <% if part.blanks | length > 1 %>
<< several_blanks(part) if not (solved and part.grid_width) else "" >>
  <% elif solved or blank.kind in ("one-of", "any-of") %>
  <% elif blank.kind in ("number", "line") %>
    <% call table("Plain", [2200, 2400 if blank.kind == "number" else 5200], "right") %><% call row(480) %>
<< cell(paragraph("Cell", wording.word("answer") | run, "right")) >><< blank_cell(blank) >>
    <% endcall %><% endcall %>
  <% elif blank.kind == "writing" %>
    <% for _ in range(blank.lines) %>
<% call paragraph("Line") %><w:r><w:tab/></w:r><% endcall %>
    <% endfor %>
  <% else %><< assert_never(blank) >>
  <% endif %>
<% endmacro %>
<% macro asked(part) %>
  <% if letter(part) %>
<% call paragraph("Question") %><< wording.label(part.label) | run("bold") >><< ("  (" ~ wording.points(part.points) ~ ")") | run >><% endcall %>
  <% endif %>
<< part.text | prose("Question") >>
  <% if wording.hint(part) %>
<< paragraph("Question", wording.hint(part) | run("italic")) >>
  <% endif %>
  <% for option in part.printed_options %>
<< option.text | option(("(" ~ option.label ~ ")") | run("bold" if solved and option.correct else ""), "Option") >>
  <% endfor %>
<< room_to_answer(part) >>
<< paragraph("End") >>
<% endmacro %>
<% macro solution(question) %>
<< paragraph("Heading3", wording.word("solution") | run) >>
<< question.solution | prose >>
  <% for part in question.parts %>
<< paragraph("Heading3", wording.label(part.label) | run) if letter(part) else "" >>
<< part.solution | prose >>
    <% if part.is_marked_by_hand and part.answer_text %>
<< paragraph("Question", word("right_answer", ":")) >><< part.answer_text | prose >>
    <% elif wording.key(part) %>
<% call paragraph("Normal") %><< word("right_answer", ": ") >><< wording.key(part) | line >><% endcall %>
    <% endif %>
    <% for title, rows in explanations(question, part) %>
<< paragraph("Question", title | run("italic")) >>
      <% for term, text in rows %>
<< text | option(term | line("bold")) >>
      <% endfor %>
    <% endfor %>
  <% endfor %>
  <% if question.see %>
<% call paragraph("Normal") %><< word("see", ": ") >><< question.see | line >><% endcall %>
  <% endif %>
<% endmacro %>
<% macro points_table(columns) %>
  <% call table("Boxes", [1500] + [(page.text_width - 1500) // columns | length] * columns | length) %>
    <% for key, texts, height in (("question", columns | map("first"), 0), ("points_heading", columns | map("last"), 0), ("points_earned", [""] * columns | length, 600)) %>
      <% call row(height) %>
<< cell(paragraph("Cell", word(key))) >><% for text in texts %><< cell(paragraph("Cell", text | run, "center")) >><% endfor %>
      <% endcall %>
    <% endfor %>
  <% endcall %>
<< paragraph("Normal") >>
<% endmacro %>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
<< paragraph("Subtitle", logo(settings.logo)) if settings.logo else "" >>
<< paragraph("Subtitle", settings.course | run) if settings.course else "" >>
<< paragraph("Title", (settings.title ~ (": " ~ wording.word("solutions") if solved else "")) | run) >>
<< paragraph("Subtitle", wording.facts(variant) | join(" · ") | run) >>
<% set student = variant.student or {"name": "", "id": ""} %>
<% call table("Boxes", [page.text_width - 4200, 2700, 1500]) %><% call row(760) %>
  <% for key, value in (("name", student.name), ("student_id", student.id), ("paper", variant.code)) %>
<< cell(paragraph("Cell", wording.word(key) | run) + paragraph("Cell", value | run("bold"))) >>
  <% endfor %>
<% endcall %><% endcall %>
<< paragraph("End") >>
<% if not solved %>
  <% if settings.cover %>
<< paragraph("Normal") >><< settings.cover | prose >><< paragraph("Normal") >>
    <% for columns in wording.points_tables(variant) %>
<< points_table(columns) >>
    <% endfor %>
<< paragraph("Gap", new_page=true) >>
  <% endif %>
  <% set rules = wording.instructions(variant) + wording.scoring_rules(variant) %>
  <% if rules or settings.instructions %>
<< paragraph("Heading3", wording.word("instructions") | run) >>
<< settings.instructions | prose >><< paragraph("Normal", rules | join(" ") | run) if rules else "" >>
  <% endif %>
<% endif %>
<% for section, label, question in wording.numbered(variant) %>
  <% if section %>
<< paragraph("Heading1", section.title | run) >><< section.text | prose >>
  <% endif %>
  <% call paragraph("Heading2") %>
<< (label ~ ("  " ~ question.title if solved else "")) | run("bold") >><w:r><w:tab/></w:r><< wording.points(question.points) | run >>
  <% endcall %>
<< question.text | prose("Question") >>
  <% for part in question.parts %>
<< asked(part) >>
  <% endfor %>
<< solution(question) if solved else "" >>
<% endfor %>
<% if settings.formula_sheet and not solved %>
<< paragraph("Heading1", wording.word("formula_sheet") | run, new_page=true) >><< settings.formula_sheet | prose >>
<% endif %>
<w:sectPr>
<w:footerReference w:type="default" r:id="footer"/>
<w:pgSz w:w="<< page.width >>" w:h="<< page.height >>"/>
<w:pgMar w:top="<< page.margin >>" w:right="<< page.margin >>" w:bottom="1420" w:left="<< page.margin >>" w:header="600" w:footer="600" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>

<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<% macro field(name) %><w:fldSimple w:instr="<< name >>"><< "1" | run >></w:fldSimple><% endmacro %>
<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>
<< (variant.student.name or variant.student.id if variant.student else settings.title) | run >><w:r><w:tab/></w:r>
<< (wording.word("paper") ~ " ") | run >><< variant.code | run("bold") >><< " · " | run >>
<% for piece in wording.word("page").split("{page}") %>
  <% if not loop.first %><< field("PAGE") >><% endif %>
  <% for words in piece.split("{pages}") %>
    <% if not loop.first %><< field("NUMPAGES") >><% endif %><< words | run >>
  <% endfor %>
<% endfor %>
</w:p>
</w:ftr>

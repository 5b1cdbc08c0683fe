<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<# The look of the Word files. Spaces are in twentieths of a point, and type sizes in half points. #>
<% macro style(id, name="", size=0, bold=false) %>
<w:style w:type="paragraph" w:styleId="<< id >>"><w:name w:val="<< name or id >>"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr><< caller() >></w:pPr>
<w:rPr><% if bold %><w:b/><w:bCs/><% endif %><% if size %><w:sz w:val="<< size >>"/><w:szCs w:val="<< size >>"/><% endif %></w:rPr>
</w:style>
<% endmacro %>
<% macro table(id, sides, weight) %>
<w:style w:type="table" w:styleId="<< id >>"><w:name w:val="<< id >>"/><w:tblPr>
<w:tblBorders><% for side in sides %><w:<< side >> w:val="single" w:sz="<< weight >>" w:color="000000"/><% endfor %></w:tblBorders>
<w:tblCellMar><w:left w:w="90" w:type="dxa"/><w:right w:w="90" w:type="dxa"/></w:tblCellMar>
</w:tblPr></w:style>
<% endmacro %>
<% set tab_at_the_end %><w:tabs><w:tab w:val="right" w:pos="<< page.text_width >>"/></w:tabs><% endset %>
<% set underlined %><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="2" w:color="777777"/></w:pBdr><% endset %>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults><w:rPrDefault><w:rPr>
<w:rFonts w:ascii="Cambria" w:hAnsi="Cambria"/><w:sz w:val="22"/><w:szCs w:val="22"/><w:lang w:val="<< settings.language >>"/>
</w:rPr></w:rPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>
<w:pPr><w:widowControl/><w:spacing w:after="110"/></w:pPr>
</w:style>
<% call style("Title", size=34, bold=true) %><w:jc w:val="center"/><% endcall %>
<% call style("Subtitle") %><w:spacing w:after="180"/><w:jc w:val="center"/><% endcall %>
<% call style("Heading1", "heading 1", 28, true) %><w:keepNext/><w:spacing w:before="360"/><w:outlineLvl w:val="0"/><% endcall %>
<% call style("Heading2", "heading 2") %><w:keepNext/><< underlined >><< tab_at_the_end >><w:spacing w:before="320"/><w:outlineLvl w:val="1"/><% endcall %>
<% call style("Heading3", "heading 3", bold=true) %><w:keepNext/><w:spacing w:before="160" w:after="70"/><w:outlineLvl w:val="2"/><% endcall %>
<# Question, Option and Cell stay on one page with what follows them. #>
<% call style("Question") %><w:keepNext/><w:keepLines/><% endcall %>
<% call style("Option") %><w:keepNext/><w:keepLines/><w:spacing w:after="60"/><% endcall %>
<% call style("Cell") %><w:keepNext/><w:spacing w:before="35" w:after="35"/><% endcall %>
<% call style("Gap", size=4) %><w:keepNext/><w:spacing w:after="0" w:line="130" w:lineRule="exact"/><% endcall %>
<% call style("End", size=4) %><w:spacing w:after="0" w:line="100" w:lineRule="exact"/><% endcall %>
<% call style("Line") %><w:tabs><w:tab w:val="right" w:leader="dot" w:pos="<< page.text_width >>"/></w:tabs><w:spacing w:before="230" w:after="0"/><% endcall %>
<% call style("Rule", size=4) %><< underlined >><% endcall %>
<% call style("Footer", "footer", 18) %><< tab_at_the_end >><% endcall %>
<w:style w:type="character" w:styleId="Code"><w:name w:val="Code"/><w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="20"/></w:rPr></w:style>
<< table("Data", ("top", "bottom"), 8) >>
<< table("Boxes", ("top", "left", "bottom", "right", "insideH", "insideV"), 4) >>
<< table("Plain", (), 0) >>
</w:styles>

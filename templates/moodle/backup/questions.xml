<?xml version="1.0" encoding="UTF-8"?>
<% macro category(id, name, parent, entries) %>
<question_category id="<< id >>">
  <name><< name >></name>
  <contextid><< context >></contextid>
  <contextlevel>70</contextlevel>
  <contextinstanceid>1</contextinstanceid>
  <info></info>
  <infoformat>0</infoformat>
  <stamp><< stamp >>+category<< id >></stamp>
  <parent><< parent >></parent>
  <sortorder><< id - top >></sortorder>
  <idnumber>$@NULL@$</idnumber>
  <question_bank_entries>
<% for entry in entries %>
<< entry.xml ->>
<% endfor %>
  </question_bank_entries>
</question_category>
<% endmacro %>
<question_categories>
<< category(top, "top", 0, []) ->>
<% for slot in slots %>
<< category(top + loop.index, slot.category, top, slot.entries) ->>
<% endfor %>
</question_categories>

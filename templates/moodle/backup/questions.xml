<?xml version="1.0" encoding="UTF-8"?>
<question_categories>
<# The top category comes first, and holds the one of each slot. #>
<% for slot in [{"category": "top", "entries": []}] + slots %>
<% set id = top + loop.index0 %>
<question_category id="<< id >>">
  <name><< slot.category >></name>
  <contextid><< context >></contextid>
  <contextlevel>70</contextlevel>
  <contextinstanceid>1</contextinstanceid>
  <info></info>
  <infoformat>0</infoformat>
  <stamp><< stamp >>+category<< id >></stamp>
  <parent><< 0 if loop.first else top >></parent>
  <sortorder><< id - top >></sortorder>
  <idnumber>$@NULL@$</idnumber>
  <question_bank_entries>
<% for entry in slot.entries %>
<< entry.xml ->>
<% endfor %>
  </question_bank_entries>
</question_category>
<% endfor %>
</question_categories>

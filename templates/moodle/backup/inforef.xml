<?xml version="1.0" encoding="UTF-8"?>
<inforef>
<grade_itemref><grade_item><id>1</id></grade_item></grade_itemref>
<question_categoryref>
  <question_category><id><< top >></id></question_category>
  <% for slot in slots %>
  <question_category><id><< top + loop.index >></id></question_category>
  <% endfor %>
</question_categoryref>
</inforef>

<?xml version="1.0" encoding="UTF-8"?>
<activity_gradebook>
<grade_items>
  <grade_item id="1">
    <categoryid>$@NULL@$</categoryid>
    <itemname><< title >></itemname>
    <itemtype>mod</itemtype>
    <itemmodule>quiz</itemmodule>
    <iteminstance>1</iteminstance>
    <itemnumber>0</itemnumber>
    <idnumber></idnumber>
    <gradetype>1</gradetype>
    <grademax><< "%.5f" % points >></grademax>
    <grademin>0</grademin>
    <scaleid>$@NULL@$</scaleid>
    <outcomeid>$@NULL@$</outcomeid>
    <sortorder>1</sortorder>
    <hidden>1</hidden>
    <locktime>0</locktime>
    <timecreated>0</timecreated>
    <timemodified>0</timemodified>
  </grade_item>
</grade_items>
</activity_gradebook>

<?xml version="1.0" encoding="UTF-8"?>
<files>
<% for image in images %>
<file id="<< loop.index >>">
  <contenthash><< image.hash >></contenthash>
  <contextid><< context >></contextid>
  <component><< image.component >></component>
  <filearea><< image.area >></filearea>
  <itemid><< image.owner >></itemid>
  <filepath>/</filepath>
  <filename><< image.name >></filename>
  <filesize><< image.content | length >></filesize>
  <mimetype><< image.media_type >></mimetype>
  <status>0</status>
  <timecreated>0</timecreated>
  <timemodified>0</timemodified>
  <sortorder>0</sortorder>
  <userid>$@NULL@$</userid>
  <source>$@NULL@$</source>
  <author>$@NULL@$</author>
  <license>$@NULL@$</license>
  <repositorytype>$@NULL@$</repositorytype>
  <repositoryid>$@NULL@$</repositoryid>
  <reference>$@NULL@$</reference>
</file>
<% endfor %>
</files>

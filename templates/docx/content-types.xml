<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="png" ContentType="image/png"/>
<Default Extension="jpg" ContentType="image/jpeg"/>
<% for name, kind in (("document", "document.main"), ("styles", "styles"), ("settings", "settings"), ("footer", "footer")) %>
<Override PartName="/word/<< name >>.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.<< kind >>+xml"/>
<% endfor %>
</Types>

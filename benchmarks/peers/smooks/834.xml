<?xml version="1.0" encoding="UTF-8"?>
<smooks-resource-list xmlns="https://www.smooks.org/xsd/smooks-2.0.xsd" xmlns:edi="https://www.smooks.org/xsd/smooks/edi-2.0.xsd">
  <edi:parser segmentTerminator="~" dataElementSeparator="*" compositeDataElementSeparator=":"/>
</smooks-resource-list>

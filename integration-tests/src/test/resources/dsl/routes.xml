<routes xmlns="http://camel.apache.org/schema/xml-io">
  <route>
    <from uri="direct:sales"/>
    <to uri="datamapper:{{mapping}}?targetFormat={{format}}&amp;parameter.Region={{region}}&amp;rejectTo={{rejects}}"/>
  </route>
</routes>

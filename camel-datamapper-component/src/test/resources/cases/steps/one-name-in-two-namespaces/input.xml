<feed xmlns:a="urn:a" xmlns:b="urn:b">
  <item><a:title>x</a:title><b:title>y</b:title><a:link>1</a:link><b:link>2</b:link></item>
</feed>

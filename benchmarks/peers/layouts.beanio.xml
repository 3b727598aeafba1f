<beanio xmlns="http://www.beanio.org/2012/03">
  <stream name="orders" format="fixedlength">
    <group name="batch" order="1" minOccurs="0" maxOccurs="unbounded">
      <record name="Batch" class="map" order="1" minOccurs="1" maxOccurs="1">
        <field name="Kind" rid="true" literal="B" length="1" ignore="true"/>
        <field name="Number" length="8"/>
      </record>
      <record name="Entry" class="map" order="2" minOccurs="0" maxOccurs="unbounded">
        <field name="Kind" rid="true" literal="E" length="1" ignore="true"/>
        <field name="OrderId" length="8"/>
        <field name="OrderDate" length="10"/>
        <field name="CustomerId" length="6" ignore="true"/>
        <field name="CustomerName" length="24"/>
        <field name="Country" length="2" ignore="true"/>
        <field name="Sku" length="8"/>
        <field name="Description" length="24"/>
        <field name="Quantity" length="3" justify="right"/>
        <field name="UnitPrice" length="8" justify="right"/>
        <field name="Discount" length="5" justify="right" ignore="true"/>
      </record>
    </group>
    <record name="Trailer" class="map" order="2" minOccurs="1" maxOccurs="1">
      <field name="Kind" rid="true" literal="T" length="1" ignore="true"/>
      <field name="Count" length="8" type="long"/>
    </record>
  </stream>
</beanio>

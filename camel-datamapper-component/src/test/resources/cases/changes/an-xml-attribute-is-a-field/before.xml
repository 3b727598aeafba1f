<Staff><E id="1"><Plan tier="EE">MED</Plan></E><E id="2"><Plan tier="EE">MED</Plan></E><E id="3" plan="A"/></Staff>

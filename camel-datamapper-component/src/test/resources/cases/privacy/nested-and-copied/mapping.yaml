source: {sensitive: [Bank.Account]}
steps:
  - set:
      Copy: Bank
      Parts:
        each: split(Bank.Account, '-')
        fields: {Part: $this}
  - validate: Pay > 0
    message: 'no pay for {{record.Bank.Account}}' 

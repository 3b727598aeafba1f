steps:
  - validate: Age > 17
    message: '{{record.Mail}} is {{record.Age}}'
